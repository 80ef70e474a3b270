import { z } from 'zod';
import { id, seq, text, yes } from '../core/fields';
import { limits } from '../core/limits';

export const message = text(limits.message);
export const recipients = z.array(id).min(1).max(limits.seats);

export const chatEvents = {
  'chat.sent': { by: id, text: message, as: id.optional(), to: recipients.optional(), table: yes },
  'chat.hidden': { of: seq },
};
