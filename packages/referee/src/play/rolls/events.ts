import { z } from 'zod';
import { count, faces, id, narration, whole, yes } from '../../engine/fields';
import { boxes } from '../../games/childrens-card-games/terms';
import { purposes, stats } from './terms';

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
    specialty: yes,
    /** Which reroll of the action this is, and the box that paid for it. */
    reroll: whole(1, 3).optional(),
    box: z.enum(boxes).optional(),
    /** The roll failed, and awaits a reroll or an accept. */
    pending: yes,
  },
};
