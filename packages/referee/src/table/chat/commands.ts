import { z } from 'zod';
import { mayNarrate, type Audience } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, line, seq, text, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { present } from '../../engine/present';
import { flag, optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustBeSeated } from '../seats/commands';
import { isDialogue, wordsOf } from './lines';

export const message = text(limits.message);
export const recipients = z.array(id).min(1).max(limits.seats);

export const expression = line(limits.name);

export const chatEvents = {
  'chat.sent': {
    by: id,
    text: message,
    as: id.optional(),
    to: recipients.optional(),
    table: yes,
    narrator: yes,
    expression: expression.optional(),
  },
  /** `staged` marks a line that the stage's dialogue box had shown. */
  'chat.hidden': { of: seq, staged: yes },
  /** The narration or the label of an old event is hidden, and the rest of it stays. */
  'words.hidden': { of: seq },
};

export const chatCommands = {
  'chat.send': command({
    fields: {
      text: message,
      to: recipients.optional(),
      table: z.boolean().optional(),
      as: id.optional(),
      narrator: z.boolean().optional(),
      expression: expression.optional(),
    },
    run(tx, command) {
      if (command.narrator && !mayNarrate(tx.view, tx.seatId)) refuse('forbidden');
      if (command.narrator && command.as) refuseFields({ path: 'narrator', code: 'not_a_choice' });
      if (command.as && tx.controlled(command.as).hidden) refuse('off_stage');
      const to = command.to && [...new Set(command.to)];
      if (to) mustBeSeated(tx, ...to);
      const tableTalk = command.table && !to;
      const audience: Audience = to
        ? { whisper: [...new Set([tx.seatId, ...to])] }
        : tableTalk
          ? 'seated'
          : 'all';
      if (command.as && audience === 'all' && !(command.as in tx.view.stage.cast))
        tx.emit({ type: 'character.placed', characterId: command.as, present: true });
      tx.emit(
        {
          type: 'chat.sent',
          by: tx.seatId,
          text: command.text,
          ...optional('as', command.as),
          ...optional('to', to),
          ...flag('table', tableTalk),
          ...flag('narrator', command.narrator),
          ...optional('expression', command.as && command.expression),
        },
        audience,
      );
    },
  }),

  'chat.hide': command({
    gm: true,
    fields: { seq },
    run(tx, command) {
      const { line } = tx;
      const event = line && present(tx.state, line, { seatId: tx.seatId });
      if (!line || !event) refuse('not_found');
      if (event.type === 'chat.sent')
        return tx.emit(
          { type: 'chat.hidden', of: command.seq, ...flag('staged', isDialogue(event)) },
          line.audience,
        );
      if (!wordsOf(event)) refuse('not_found');
      tx.emit({ type: 'words.hidden', of: command.seq }, line.audience);
    },
  }),
};
