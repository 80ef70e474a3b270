import { z } from 'zod';
import { count, digest, id, seq, textOrBlank, yes } from '../core/fields';
import { limits } from '../core/limits';

const freeRoll = {
  by: id,
  notation: textOrBlank(limits.message),
  label: textOrBlank(limits.message),
  dice: z.array(z.number()),
  total: z.number(),
  detail: textOrBlank(limits.document),
};

export const diceEvents = {
  'dice.rolled': { ...freeRoll, secret: yes },
  'dice.revealed': { ...freeRoll, of: seq },
  'dice.committed': { commitment: digest, salt: digest },
  /** `draws` is how many public rolls the secret made, numbered from 0. */
  'dice.published': { commitment: digest, secret: digest, draws: count },
};
