import { z } from 'zod';
import { count, faces, id, narration, whole, yes } from '../../engine/fields';
import { stats } from '../../games/rules';
import { gameFields } from '../../games/shapes';
import { purposes } from './terms';

export const stat = z.enum(stats);
export const attempt = { purpose: z.enum(purposes), stat, cheer: id.optional() };

export const rollEvents = {
  'roll.made': {
    characterId: id,
    ...attempt,
    /** The character's number when the dice fell. */
    number: whole(2, 9),
    draw: count,
    dice: faces,
    successes: whole(0, 3),
    narration: narration.optional(),
    /** The GM rolled for a player's character. */
    byGm: yes,
    ...gameFields('roll'),
    /** The roll failed, and awaits a reroll or an accept. */
    pending: yes,
  },
};
