import type { Edit, Editors } from '../../engine/edits';
import type { Reducers } from '../../engine/evolve';
import { optional, patch } from '../../engine/records';
import { blanks } from '../../games/rules';
import { noBeat } from '../rolls/beat';
import { rivalOf, STARTING_LIFE, type Duel } from './queries';

const PATH = ['duel'];

function setBoxes({ duelists }: Duel, boxes: [number, number]): Edit {
  return [[...PATH, 'boxes'], { [duelists[0]]: boxes[0], [duelists[1]]: boxes[1] }];
}

function beginTurn({ turnNumber, cheered }: Duel, turn: string): Edit {
  return [
    PATH,
    {
      phase: 'turns',
      turn,
      turnNumber: turnNumber + 1,
      called: null,
      cheered: cheered.length > 0 ? [] : cheered,
    },
  ];
}

export const duelEditors: Editors = {
  'roll.made': ({ duel }, { characterId, purpose }) =>
    duel && purpose === 'cheer' && !duel.cheered.includes(characterId)
      ? [[PATH, { cheered: [...duel.cheered, characterId] }]]
      : [],
  'opening.rolled': (_, { characterId, rank }) => [[[...PATH, 'opening'], { [characterId]: rank }]],
  'opening.settled': ({ duel }, { takenBy, turn }) =>
    duel ? [[[...PATH, 'boxes'], takenBy ? { [takenBy]: 1 } : {}], beginTurn(duel, turn)] : [],
  'duel.moved': ({ duel }, { boxes }) =>
    duel?.turn ? [setBoxes(duel, boxes), beginTurn(duel, rivalOf(duel, duel.turn))] : [],
  'duel.corrected': ({ duel }, { boxes, turn }) =>
    duel ? [setBoxes(duel, boxes), ...(turn === duel.turn ? [] : [beginTurn(duel, turn)])] : [],
};

export const duelReducers: Reducers = {
  'duel.proposed'(view, { seq, proposalId, by, duelists, stakes }) {
    view.proposals[proposalId] = { id: proposalId, seq, by, duelists, stakes };
  },
  'proposal.dropped'(view, { proposalId }) {
    delete view.proposals[proposalId];
  },
  'duel.started'(view, { seq, duelId, duelists, stakes, track }) {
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
      ...blanks('duel'),
      beat: { ...noBeat },
      endedAt: null,
      winner: null,
      ending: null,
    };
    for (const proposal of Object.values(view.proposals))
      if (proposal.duelists.every((id) => duelists.includes(id))) delete view.proposals[proposal.id];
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
  'duel.ended': ({ duel }, { seq, winner, ending }) =>
    patch(duel, { phase: 'over', turn: null, winner, ending, called: null, endedAt: seq }),
};
