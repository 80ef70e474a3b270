import type { Episode, View } from '@plot-armor/referee';
import { z } from 'zod';

const number = z.int().min(1);

export const shareBody = z.union([
  z.strictObject({ seq: number.describe("Of a finished duel's start") }),
  z.strictObject({ story: number, episode: number }),
]);
export const shareAnswer = z.object({ shareKey: z.string() });
export const sharedAnswer = z.object({
  after: z.number().describe('The shared events come after this one'),
  before: z.number().describe('And before this one'),
  view: z.unknown().describe('The public table from which the replay starts'),
  episode: z.unknown().optional().describe('Its numbers and its title, unless the key is to a duel'),
});

export type ShareBody = z.infer<typeof shareBody>;
export type ShareAnswer = z.infer<typeof shareAnswer>;

export interface SharedAnswer {
  after: number;
  before: number;
  view: View;
  episode?: Episode;
}
