import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import { optional } from '../../engine/records';
import type { EventOf } from '../../events';
import { blanks } from '../../games/rules';
import { noBeat } from '../rolls/beat';
import {
  captainOf,
  followerOf,
  ofDuel,
  rivalOf,
  runningDuel,
  sidesOf,
  STARTING_LIFE,
  type Duel,
  type KeptCheer,
} from './queries';

function newDuel({ seq, duelId, duelists, partners, stakes, track, music }: EventOf<'duel.started'>): Duel {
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
    ...optional('music', music),
    boxes: each(() => 0),
    life: each(() => STARTING_LIFE),
    stakes,
    raises: [],
    opening: {},
    called: null,
    cheered: [],
    helped: [],
    keptCheers: [],
    ...blanks('duel'),
    beat: noBeat,
    endedAt: null,
    winner: null,
    ending: null,
  };
}

/** The order matters to stored undos that name no main stage: see `guessedMainStage`. */
function dropFinished(edit: Edit, goes: (duel: Duel) => boolean): void {
  for (const duel of Object.values(edit.view.sideDuels).reverse())
    if (duel.phase === 'over' && goes(duel)) edit.at('sideDuels').remove(duel.id);
}

function setBoxes(edit: Edit<Duel>, { duelists }: Duel, boxes: [number, number]): void {
  const tracks = edit.at('boxes');
  tracks.put(duelists[0], boxes[0]);
  tracks.put(duelists[1], boxes[1]);
}

function beginTurn(edit: Edit<Duel>, { turnNumber, cheered }: Duel, turn: string): void {
  edit.set({ phase: 'turns', turn, turnNumber: turnNumber + 1, called: null });
  if (cheered.length > 0) edit.set({ cheered: [] });
}

function dropCheers(edit: Edit<Duel>, { keptCheers }: Duel, goes: (cheer: KeptCheer) => boolean): void {
  if (keptCheers.some(goes)) edit.set({ keptCheers: keptCheers.filter((cheer) => !goes(cheer)) });
}

const setLife = ofDuel<EventOf<'life.changed' | 'life.hit'>>((edit, { characterId, life }) =>
  edit.at('life').put(characterId, life),
);

export const duelReducers: Reducers = {
  'duel.started'(edit, event) {
    if (runningDuel(edit.view) || (event.alongside && edit.view.duel))
      edit.at('sideDuels').put(event.duelId, newDuel(event));
    else edit.put('duel', newDuel(event));
    const everyone = sidesOf(event).flat();
    dropFinished(edit, (duel) =>
      sidesOf(duel)
        .flat()
        .some((id) => everyone.includes(id)),
    );
  },
  'duel.featured'(edit, { duelId }, { duel, sideDuels }) {
    const featured = sideDuels[duelId];
    if (!featured) return;
    if (duel) edit.at('sideDuels').put(duel.id, duel);
    edit.put('duel', featured);
    edit.at('sideDuels').remove(duelId);
  },
  'roll.made': ofDuel((edit, { purpose, characterId }, { cheered }) => {
    if (purpose === 'cheer' && !cheered.includes(characterId))
      edit.set({ cheered: [...cheered, characterId] });
  }),
  'opening.rolled': ofDuel((edit, { characterId, rank }) => edit.at('opening').put(characterId, rank)),
  'opening.settled': ofDuel((edit, { takenBy, turn }, duel) => {
    if (takenBy) edit.at('boxes').put(takenBy, 1);
    beginTurn(edit, duel, turn);
  }),
  'duel.moved': ofDuel((edit, { boxes }, duel) => {
    const side = duel.turn;
    if (!side) return;
    setBoxes(edit, duel, boxes);
    if (duel.teams) edit.at('teams', side).put('active', followerOf(duel, side));
    beginTurn(edit, duel, rivalOf(duel, side));
  }),
  'duel.corrected': ofDuel((edit, { boxes, turn }, duel) => {
    setBoxes(edit, duel, boxes);
    if (turn !== duel.turn) beginTurn(edit, duel, turn);
  }),
  'life.changed': setLife,
  'life.hit': setLife,
  'duel.left': ofDuel((edit, { characterId }, duel) => {
    const side = captainOf(duel, characterId);
    const team = duel.teams?.[side];
    if (!team) return;
    dropCheers(edit, duel, ({ duelistId }) => duelistId === characterId);
    edit.at('teams', side).set({
      active: team.active === characterId ? followerOf(duel, side) : team.active,
      members: team.members.filter((id) => id !== characterId),
    });
  }),
  'duel.kept': ofDuel((edit, { rules }, duel) => edit.set({ rules: { ...duel.rules, ...rules } })),
  'duel.raised': ofDuel((edit, { win, lose }) =>
    edit.at('raises').push({ ...optional('win', win), ...optional('lose', lose) }),
  ),
  'stat.called': ofDuel((edit, { stat }) => edit.set({ called: stat })),
  'cheer.kept': ofDuel((edit, { characterId, duelistId }) => {
    edit.at('helped').push(characterId);
    edit.at('keptCheers').push({ characterId, duelistId });
  }),
  'cheer.helped': ofDuel((edit, { characterId }, duel) => {
    if (!duel.helped.includes(characterId)) edit.at('helped').push(characterId);
    dropCheers(edit, duel, (cheer) => cheer.characterId === characterId);
  }),
  'duel.ended': ofDuel((edit, { seq, winner, ending }, duel) => {
    edit.set({ phase: 'over', turn: null, winner, ending, called: null, endedAt: seq });
    dropCheers(edit, duel, () => true);
  }),
  'scene.ended': (edit) => dropFinished(edit, () => true),
};

export const proposalReducers: Reducers = {
  'duel.proposed'(edit, { seq, proposalId, by, duelists, partners, stakes, track, rematch }) {
    edit.at('proposals').put(proposalId, {
      id: proposalId,
      seq,
      by,
      duelists,
      ...optional('partners', partners),
      ...optional('track', track),
      ...optional('rematch', rematch),
      stakes,
    });
  },
  'proposal.dropped': (edit, { proposalId }) => edit.at('proposals').remove(proposalId),
  'duel.started'(edit, { duelists }) {
    for (const proposal of Object.values(edit.view.proposals))
      if (proposal.duelists.every((id) => duelists.includes(id))) edit.at('proposals').remove(proposal.id);
  },
};
