import { z } from 'zod';
import { id, line, picture, seq, textOrBlank } from '../core/fields';
import { limits } from '../core/limits';

export const handoutFields = {
  title: line(limits.title),
  text: textOrBlank(limits.document),
  picture: picture.nullable(),
};

const handout = z.strictObject({
  id,
  seq,
  ...handoutFields,
  /** Everyone, spectators too, or these seats. Empty while the GM prepares it. */
  shownTo: z.union([z.literal('all'), z.array(id)]),
});

export type Handout = z.infer<typeof handout> & {
  /** The event that last revealed it, or 0. */
  revealedAt: number;
};

export const handoutEvents = {
  'handout.written': { handoutId: id, ...handoutFields },
  'handout.edited': { handoutId: id, ...handoutFields },
  'handout.revealed': { handout },
  'handout.deleted': { handoutId: id },
};
