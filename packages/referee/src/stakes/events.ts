import { z } from 'zod';
import { id, text } from '../core/fields';
import { limits } from '../core/limits';

export const outcome = text(limits.paragraph);

/** In a duel, `win` is the challenger's victory and `lose` the defender's. */
export const stakes = z.strictObject({ win: outcome, lose: outcome });
export type Stakes = z.infer<typeof stakes>;

/** `of` is the id of a duel or a conflict. */
export const stakesEvents = {
  'stakes.sealed': { of: id, stakes },
  'stakes.revealed': { of: id, stakes },
};
