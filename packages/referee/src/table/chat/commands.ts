import { z } from 'zod';
import type { Audience } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, seq, text, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { present } from '../../engine/present';
import { flag, optional } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import { mustBeSeated } from '../seats/commands';

export const message = text(limits.message);
export const recipients = z.array(id).min(1).max(limits.seats);

export const chatEvents = {
  'chat.sent': { by: id, text: message, as: id.optional(), to: recipients.optional(), table: yes },
  'chat.hidden': { of: seq },
};

export const chatCommands = {
  'chat.send': command({
    fields: { text: message, to: recipients.optional(), table: z.boolean().optional(), as: id.optional() },
    run(table, command) {
      if (command.as && table.controlled(command.as).hidden) refuse('off_stage');
      const to = command.to && [...new Set(command.to)];
      if (to) mustBeSeated(table, ...to);
      const tableTalk = command.table && !to;
      const audience: Audience = to
        ? { whisper: [...new Set([table.seatId, ...to])] }
        : tableTalk
          ? 'seated'
          : 'all';
      table.emit(
        {
          type: 'chat.sent',
          by: table.seatId,
          text: command.text,
          ...optional('as', command.as),
          ...optional('to', to),
          ...flag('table', tableTalk),
        },
        audience,
      );
    },
  }),

  'chat.hide': command({
    gm: true,
    fields: { seq },
    run(table, command) {
      const { line } = table;
      if (!line || present(table.state, line, { seatId: table.seatId })?.type !== 'chat.sent')
        refuse('not_found');
      table.emit({ type: 'chat.hidden', of: command.seq }, line.audience);
    },
  }),
};
