import { m } from '../../generated/messages.js';
import { note, type Writers } from './writer';

export const undoWriters = {
  'action.undone': (_, r) => note(m.log_undone({}, r)),
  'duel.undone': (_, r) => note(m.log_duel_undone({}, r)),
} satisfies Partial<Writers>;
