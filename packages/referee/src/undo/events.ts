import { z } from 'zod';
import { seq } from '../core/fields';

export const undoEvents = {
  /** `seqs` are the events to strike through. A new snapshot follows. */
  'action.undone': { seqs: z.array(seq) },
};
