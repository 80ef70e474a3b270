import { z } from 'zod';
import type { Audience } from '../core/audience';
import { command } from '../core/command';
import { id, seq } from '../core/fields';
import { flag, optional } from '../core/records';
import { refuse } from '../core/refusal';
import { present } from '../present';
import { mustBeSeated } from '../seats/commands';
import { message, recipients } from './events';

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
