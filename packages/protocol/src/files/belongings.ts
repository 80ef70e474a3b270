import type { Character, Command, Fault, Renaming, View } from '@plot-armor/referee';
import type { z } from 'zod';
import type { Content } from '../table-parts';

/** What a game adds to a character file, beside the sheet. Its fields are those of `character.create`. */
export interface Belongings<Fields = object> {
  shape: z.ZodRawShape;
  mostPictures: number;
  of(view: View, characterId: string): Fields;
  /** What `shape` cannot see. The file may break the shape too. */
  faults(file: Record<string, unknown>): Fault[];
}

/** What a game adds when a table's things move together, into an adventure or a new table. */
export interface AdventureParts {
  /** What these NPCs have gained in play with this group. */
  story?(view: View, npcs: Character[]): Content[];
  /** The view for another group: without the things of these ids, and with what was uncovered secret again. */
  forNewGroup?(view: View, leftOut: ReadonlySet<string>): View;
  /** An NPC's belongings in an adventure. */
  ofNpc?(view: View, characterId: string): object;
  /** A character's belongings at a new table, and the commands that follow once everyone has been made. */
  ofMoved?(view: View, characterId: string): object;
  links?(view: View, characterId: string, newId: string, onStage: Renaming): Command[];
  /** The character to make first, as it holds something that only one can. */
  eldest?(view: View): string | null;
  /** The fields of an adventure that go with its settings. */
  settings?: {
    shape: z.ZodRawShape;
    of(view: View): object;
    commands(fields: object): Command[];
  };
}
