import { z } from 'zod';
import { id } from '../core/fields';
import { stat } from '../rolls/events';
import { outcome, stakes } from '../stakes/events';

/** `stakes` is null while they are sealed, and `stat` where the player chooses. */
const terms = { conflictId: id, characterId: id, stakes: stakes.nullable(), stat: stat.nullable() };

export const conflictEvents = {
  'conflict.opened': terms,
  'conflict.reworded': terms,
  'conflict.withdrawn': { conflictId: id, characterId: id },
  'conflict.settled': { conflictId: id, characterId: id, won: z.boolean(), outcome },
};
