import type { Edit, Editors } from '../../engine/edits';
import type { Reducers } from '../../engine/evolve';
import { optional, patch } from '../../engine/records';
import type { EventOf } from '../../events';
import { blanks } from '../../games/rules';
import type { View } from '../../view';
import { noBeat } from '../rolls/beat';
import { editDuel } from './edits';
import {
  captainOf,
  duelIn,
  followerOf,
  rivalOf,
  runningDuel,
  sidesOf,
  STARTING_LIFE,
  type Duel,
} from './queries';

function setBoxes({ duelists }: Duel, boxes: [number, number]): Edit {
  return [['boxes'], { [duelists[0]]: boxes[0], [duelists[1]]: boxes[1] }];
}

function beginTurn({ turnNumber, cheered }: Duel, turn: string): Edit {
  return [
    [],
    {
      phase: 'turns',
      turn,
      turnNumber: turnNumber + 1,
      called: null,
      cheered: cheered.length > 0 ? [] : cheered,
    },
  ];
}

function passTurn(duel: Duel, side: string): Edit[] {
  return [[['teams', side], { active: followerOf(duel, side) }], beginTurn(duel, rivalOf(duel, side))];
}

function setLife(view: View, event: EventOf<'life.changed' | 'life.hit'>): Edit[] {
  return editDuel(view, event, () => [[['life'], { [event.characterId]: event.life }]]);
}

export const duelEditors: Editors = {
  'roll.made': (view, event) =>
    event.purpose === 'cheer'
      ? editDuel(view, event, ({ cheered }) =>
          cheered.includes(event.characterId) ? [] : [[[], { cheered: [...cheered, event.characterId] }]],
        )
      : [],
  'opening.rolled': (view, event) =>
    editDuel(view, event, () => [[['opening'], { [event.characterId]: event.rank }]]),
  'opening.settled': (view, event) =>
    editDuel(view, event, (duel) => [
      [['boxes'], event.takenBy ? { [event.takenBy]: 1 } : {}],
      beginTurn(duel, event.turn),
    ]),
  'duel.moved': (view, event) =>
    editDuel(view, event, (duel) =>
      duel.turn ? [setBoxes(duel, event.boxes), ...passTurn(duel, duel.turn)] : [],
    ),
  'duel.corrected': (view, event) =>
    editDuel(view, event, (duel) => [
      setBoxes(duel, event.boxes),
      ...(event.turn === duel.turn ? [] : [beginTurn(duel, event.turn)]),
    ]),
  'life.changed': setLife,
  'life.hit': setLife,
};

function newDuel({ seq, duelId, duelists, partners, stakes, track }: EventOf<'duel.started'>): Duel {
  const each = <Value>(value: (side: 0 | 1) => Value): Record<string, Value> => ({
    [duelists[0]]: value(0),
    [duelists[1]]: value(1),
  });
  const sides = sidesOf({ duelists, partners });
  return {
    id: duelId,
    seq,
    duelists,
    ...(partners && { partners, teams: each((side) => ({ members: sides[side], active: duelists[side] })) }),
    phase: 'opening',
    turn: null,
    turnNumber: 0,
    track,
    boxes: each(() => 0),
    life: each(() => STARTING_LIFE),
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
}

function dropFinished({ sideDuels }: View, goes: (duel: Duel) => boolean): void {
  for (const duel of Object.values(sideDuels))
    if (duel.phase === 'over' && goes(duel)) delete sideDuels[duel.id];
}

export const duelReducers: Reducers = {
  'duel.started'(view, event) {
    const everyone = sidesOf(event).flat();
    dropFinished(view, (duel) =>
      sidesOf(duel)
        .flat()
        .some((id) => everyone.includes(id)),
    );
    if (event.inDuel && runningDuel(view)) view.sideDuels[event.duelId] = newDuel(event);
    else view.duel = newDuel(event);
  },
  'duel.featured'(view, { duelId }) {
    const featured = view.sideDuels[duelId];
    if (!featured) return;
    if (view.duel) view.sideDuels[view.duel.id] = view.duel;
    view.duel = featured;
    delete view.sideDuels[duelId];
  },
  'duel.left'(view, event) {
    const duel = duelIn(view, event);
    const side = duel && captainOf(duel, event.characterId);
    const team = side && duel.teams?.[side];
    if (!team) return;
    if (team.active === event.characterId) team.active = followerOf(duel, side);
    team.members = team.members.filter((id) => id !== event.characterId);
  },
  'duel.kept'(view, event) {
    const duel = duelIn(view, event);
    patch(duel, { rules: { ...duel?.rules, ...event.rules } });
  },
  'duel.raised'(view, event) {
    duelIn(view, event)?.raises.push({ ...optional('win', event.win), ...optional('lose', event.lose) });
  },
  'stat.called': (view, event) => patch(duelIn(view, event), { called: event.stat }),
  'cheer.helped': (view, event) => void duelIn(view, event)?.helped.push(event.characterId),
  'duel.ended'(view, event) {
    const { seq, winner, ending } = event;
    patch(duelIn(view, event), { phase: 'over', turn: null, winner, ending, called: null, endedAt: seq });
  },
  'scene.ended': (view) => dropFinished(view, () => true),
};

export const proposalReducers: Reducers = {
  'duel.proposed'(view, { seq, proposalId, by, duelists, partners, stakes, track, rematch }) {
    view.proposals[proposalId] = {
      id: proposalId,
      seq,
      by,
      duelists,
      ...optional('partners', partners),
      ...optional('track', track),
      ...optional('rematch', rematch),
      stakes,
    };
  },
  'proposal.dropped'(view, { proposalId }) {
    delete view.proposals[proposalId];
  },
  'duel.started'(view, { duelists }) {
    for (const proposal of Object.values(view.proposals))
      if (proposal.duelists.every((id) => duelists.includes(id))) delete view.proposals[proposal.id];
  },
};
