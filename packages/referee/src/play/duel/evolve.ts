import { patch } from '../../engine/records';
import type { Reducers } from '../../engine/evolve';
import { optional } from '../../engine/records';
import { rivalOf, STARTING_LIFE, type Duel } from './queries';

function setBoxes(duel: Duel, boxes: [number, number]): void {
  duel.boxes[duel.duelists[0]] = boxes[0];
  duel.boxes[duel.duelists[1]] = boxes[1];
}

function beginTurn(duel: Duel, characterId: string): void {
  duel.turn = characterId;
  duel.turnNumber += 1;
  duel.called = null;
  duel.declared = null;
  if (duel.cheered.length > 0) duel.cheered = [];
}

export const duelReducers: Reducers = {
  'duel.proposed'(view, { seq, proposalId, by, duelists, stakes }) {
    view.proposals[proposalId] = { id: proposalId, seq, by, duelists, stakes };
  },
  'proposal.dropped'(view, { proposalId }) {
    delete view.proposals[proposalId];
  },
  'duel.started'(view, { seq, duelId, duelists, stakes, track, title }) {
    const each = (value: number): Record<string, number> => ({ [duelists[0]]: value, [duelists[1]]: value });
    view.duel = {
      id: duelId,
      seq,
      duelists,
      phase: 'opening',
      turn: null,
      turnNumber: 0,
      track,
      boxes: each(0),
      life: each(STARTING_LIFE),
      stakes,
      raises: [],
      opening: {},
      called: null,
      cheered: [],
      helped: [],
      title: title ?? false,
      declared: null,
      field: [],
      graveyard: [],
      winner: null,
      ending: null,
    };
    for (const proposal of Object.values(view.proposals))
      if (proposal.duelists.every((id) => duelists.includes(id))) delete view.proposals[proposal.id];
  },
  'opening.rolled'({ duel }, { characterId, rank }) {
    if (duel) duel.opening[characterId] = rank;
  },
  'opening.settled'({ duel }, { takenBy, turn }) {
    if (!duel) return;
    duel.phase = 'turns';
    if (takenBy) duel.boxes[takenBy] = 1;
    beginTurn(duel, turn);
  },
  'duel.moved'({ duel }, { boxes }) {
    if (!duel?.turn) return;
    setBoxes(duel, boxes);
    beginTurn(duel, rivalOf(duel, duel.turn));
  },
  'duel.corrected'({ duel }, { boxes, turn }) {
    if (!duel) return;
    setBoxes(duel, boxes);
    if (turn !== duel.turn) beginTurn(duel, turn);
  },
  'duel.raised'({ duel }, { win, lose }) {
    duel?.raises.push({ ...optional('win', win), ...optional('lose', lose) });
  },
  'stat.called': ({ duel }, { stat }) => patch(duel, { called: stat }),
  'life.changed'({ duel }, { characterId, life }) {
    if (duel) duel.life[characterId] = life;
  },
  'cheer.helped'({ duel }, { characterId }) {
    duel?.helped.push(characterId);
  },
  'duel.ended'(view, { winner, ending }) {
    patch(view.duel, {
      phase: 'over',
      turn: null,
      winner,
      ending,
      called: null,
      declared: null,
      field: [],
      graveyard: [],
    });
    for (const trapId of Object.keys(view.faceDown)) delete view.faceDown[trapId];
  },
};
