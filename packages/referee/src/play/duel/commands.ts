import { z } from 'zod';
import { command } from '../../engine/command';
import { id, whole } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag, optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustFind, mustHaveRoom } from '../../engine/table';
import { ableToAct, byGm, onStage, withoutConflict } from '../characters/guards';
import { stat } from '../rolls/events';
import { offeredStakes, setStakes, stakes } from '../stakes/commands';
import { duelists, life, raise, track } from './events';
import { mustAwaitNoReroll, mustBeDuelist, mustBeInTurns, mustControlADuelist, mustHaveDuel } from './guards';
import { rivalOf, runningDuel } from './queries';
import { endDuel } from './turns';

export const duelCommands = {
  'duel.propose': command({
    fields: { duelists, stakes },
    run(table, command) {
      onStage(table.controlled(command.duelists[0]));
      onStage(table.character(command.duelists[1]));
      const earlier = Object.values(table.view.proposals).find((proposal) => proposal.by === table.seatId);
      if (earlier) table.emit({ type: 'proposal.dropped', proposalId: earlier.id });
      table.emit({
        type: 'duel.proposed',
        proposalId: command.id,
        by: table.seatId,
        duelists: command.duelists,
        stakes: command.stakes,
      });
    },
  }),

  'proposal.drop': command({
    fields: { proposalId: id },
    run(table, { proposalId }) {
      if (mustFind(table.view.proposals, proposalId).by !== table.seatId && !table.isGm) refuse('forbidden');
      table.emit({ type: 'proposal.dropped', proposalId });
    },
  }),

  /** Also accepts any proposal between the same two. */
  'duel.start': command({
    gm: true,
    action: true,
    fields: { duelists, stakes: offeredStakes, track: track.optional() },
    run(table, command) {
      if (runningDuel(table.view)) refuse('duel_running');
      const challenger = ableToAct(table.character(command.duelists[0]));
      const defender = ableToAct(table.character(command.duelists[1]));
      for (const duelist of [challenger, defender]) withoutConflict(table, duelist);
      const { settings } = table.view;
      table.emit({
        type: 'duel.started',
        duelId: command.id,
        duelists: command.duelists,
        stakes: setStakes(table, command.id, command.stakes),
        track: command.track ?? settings.track,
        ...table.game.rules.duelTerms?.(table.view, command.duelists),
        cast: [challenger, defender],
        ...flag('finalRollForgives', settings.finalRollForgives),
      });
    },
  }),

  'duel.raise': command({
    gm: true,
    action: true,
    fields: raise,
    run(table, { win, lose }) {
      if (!win && !lose) refuseFields({ path: 'win', code: 'required' });
      const duel = mustHaveDuel(table);
      mustAwaitNoReroll(table, duel);
      if (duel.declared) refuse('mid_turn');
      mustHaveRoom(duel.raises.length, limits.raises);
      table.emit({ type: 'duel.raised', ...optional('win', win), ...optional('lose', lose) });
    },
  }),

  'stat.call': command({
    gm: true,
    action: true,
    fields: { stat: stat.nullable() },
    run(table, command) {
      mustAwaitNoReroll(table, mustBeInTurns(table));
      if (command.stat && !table.game.rules.turnStats.includes(command.stat))
        refuseFields({ path: 'stat', code: 'not_a_choice' });
      table.emit({ type: 'stat.called', stat: command.stat });
    },
  }),

  'life.set': command({
    action: true,
    fields: { characterId: id, life },
    run(table, command) {
      mustControlADuelist(table);
      const { characterId } = command;
      const was = mustBeDuelist(table, characterId).life[characterId] ?? 0;
      table.emit({ type: 'life.changed', characterId, life: command.life, was, by: table.seatId });
    },
  }),

  'duel.concede': command({
    action: true,
    fields: { characterId: id },
    run(table, { characterId }) {
      const character = table.controlled(characterId);
      const duel = mustBeDuelist(table, characterId);
      endDuel(table, duel, rivalOf(duel, characterId), 'conceded', byGm(table, character));
    },
  }),

  'duel.cancel': command({
    gm: true,
    action: true,
    fields: {},
    run: (table) => endDuel(table, mustHaveDuel(table), null, 'calledOff'),
  }),

  'duel.correct': command({
    gm: true,
    action: true,
    fields: { boxes: z.record(id, whole(0, 5)).optional(), turn: id.optional() },
    run(table, command) {
      if (!command.boxes && !command.turn) refuseFields({ path: 'boxes', code: 'required' });
      const duel = mustBeInTurns(table);
      const { turn = duel.turn } = command;
      const boxes = { ...duel.boxes, ...command.boxes };
      mustBeDuelist(table, turn);
      if (turn !== duel.turn) mustAwaitNoReroll(table, duel);
      for (const [characterId, marked] of Object.entries(boxes)) {
        mustBeDuelist(table, characterId);
        if (marked > duel.track)
          refuseFields({ path: `boxes.${characterId}`, code: 'too_big', values: { max: duel.track } });
      }
      table.emit({
        type: 'duel.corrected',
        boxes: [boxes[duel.duelists[0]] ?? 0, boxes[duel.duelists[1]] ?? 0],
        turn,
      });
    },
  }),
};
