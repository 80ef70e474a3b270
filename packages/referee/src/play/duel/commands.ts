import { z } from 'zod';
import { command } from '../../engine/command';
import { id, whole } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustHaveRoom } from '../../engine/transaction';
import { byGm } from '../characters/guards';
import { stat } from '../rolls/events';
import { life, raise } from './events';
import {
  mustAwaitNoReroll,
  mustBeDuelist,
  mustBeInTurns,
  mustControlADuelist,
  mustHaveDuel,
  mustHaveSide,
} from './guards';
import { duelById, duelOf, runningDuels } from './queries';
import { startDuel, startFields } from './start';
import { endDuel, leaveDuel } from './turns';

/** With none, a command is about the duel on the main stage. */
const duelId = id.optional();

export const duelCommands = {
  /** Also accepts any proposal between the same two. */
  'duel.start': command({ gm: true, action: true, fields: startFields, run: startDuel }),

  'duel.feature': command({
    gm: true,
    fields: { duelId: id },
    run(tx, { duelId }) {
      if (!duelById(tx.view, duelId)) refuse('no_duel');
      tx.emit({ type: 'duel.featured', duelId });
    },
  }),

  'duel.raise': command({
    gm: true,
    action: true,
    fields: { ...raise, duelId },
    run(tx, { win, lose, duelId }) {
      if (!win && !lose) refuseFields({ path: 'win', code: 'required' });
      const duel = mustHaveDuel(tx, duelId);
      mustAwaitNoReroll(tx, duel);
      if (tx.game.rules.isMidMove?.(duel)) refuse('mid_turn');
      mustHaveRoom(duel.raises.length, limits.raises);
      tx.emit({ type: 'duel.raised', ...optional('win', win), ...optional('lose', lose) });
    },
  }),

  'stat.call': command({
    gm: true,
    action: true,
    fields: { stat: stat.nullable(), duelId },
    run(tx, command) {
      mustAwaitNoReroll(tx, mustBeInTurns(mustHaveDuel(tx, command.duelId)));
      if (command.stat && !tx.game.rules.turnStats.includes(command.stat))
        refuseFields({ path: 'stat', code: 'not_a_choice' });
      tx.emit({ type: 'stat.called', stat: command.stat });
    },
  }),

  'life.set': command({
    action: true,
    fields: { characterId: id, life, duelId },
    run(tx, command) {
      const ofCaptain = runningDuels(tx.view).find(({ duelists }) => duelists.includes(command.characterId));
      const duelId = command.duelId ?? (duelOf(tx.view, command.characterId) ?? ofCaptain)?.id;
      const duel = mustControlADuelist(tx, mustHaveDuel(tx, duelId));
      const characterId = mustHaveSide(duel, command.characterId);
      tx.emit({
        type: 'life.changed',
        characterId,
        life: command.life,
        was: duel.life[characterId] ?? 0,
        by: tx.seatId,
      });
    },
  }),

  'duel.concede': command({
    action: true,
    fields: { characterId: id },
    run(tx, { characterId }) {
      const character = tx.controlled(characterId);
      mustBeDuelist(tx, characterId);
      leaveDuel(tx, characterId, 'conceded', byGm(tx, character));
    },
  }),

  'duel.cancel': command({
    gm: true,
    action: true,
    fields: { duelId },
    run: (tx, { duelId }) => endDuel(tx, mustHaveDuel(tx, duelId), null, 'calledOff'),
  }),

  'duel.correct': command({
    gm: true,
    action: true,
    fields: { boxes: z.record(id, whole(0, 5)).optional(), turn: id.optional(), duelId },
    run(tx, command) {
      if (!command.boxes && !command.turn) refuseFields({ path: 'boxes', code: 'required' });
      const duel = mustBeInTurns(mustHaveDuel(tx, command.duelId));
      const turn = mustHaveSide(duel, command.turn ?? duel.turn);
      if (turn !== duel.turn) mustAwaitNoReroll(tx, duel);
      const boxes = { ...duel.boxes };
      for (const [characterId, marked] of Object.entries(command.boxes ?? {})) {
        boxes[mustHaveSide(duel, characterId)] = marked;
        if (marked > duel.track)
          refuseFields({ path: `boxes.${characterId}`, code: 'too_big', values: { max: duel.track } });
      }
      tx.emit({
        type: 'duel.corrected',
        boxes: [boxes[duel.duelists[0]] ?? 0, boxes[duel.duelists[1]] ?? 0],
        turn,
      });
    },
  }),
};
