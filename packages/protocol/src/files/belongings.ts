import type { Fault, View } from '@plot-armor/referee';
import type { z } from 'zod';

/** What a game adds to a character file, beside the sheet. Its fields are those of `character.create`. */
export interface Belongings<Fields = object> {
  shape: z.ZodRawShape;
  mostPictures: number;
  of(view: View, characterId: string): Fields;
  /** What `shape` cannot see. The file may break the shape too. */
  faults(file: Record<string, unknown>): Fault[];
}
