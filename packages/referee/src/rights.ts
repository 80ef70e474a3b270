import type { SharedCommand } from './commands';
import { ownerOf } from './engine/audience';
import type { Consent, WithoutGm } from './engine/command';
import { duelById, duelIn, fightersOf, sidesOf } from './play/duel/queries';
import { othersDueling, otherSeats, ownersOf } from './play/requests/queries';
import { nextUndo } from './play/undo/history';
import type { State } from './state';
import type { View } from './view';

function duelistsOf({ view }: State, { duelId }: { duelId?: string }, seatId: string): Consent {
  const duel = duelIn(view, { inDuel: duelId });
  return ownersOf(view, duel ? fightersOf(duel) : [], seatId);
}

/** An episode's end gives rerolls back, so it needs everyone else who is in a running duel. */
function everyDuelist({ view }: State, _: unknown, seatId: string): Consent {
  return othersDueling(view, seatId);
}

/** Whoever made the action, and the sender's rivals in its duel. With neither it needs any other seat, if there is one. */
function undoConsent(state: State, { duelId }: { duelId?: string }, seatId: string): Consent {
  const { view } = state;
  const step = nextUndo(state, duelId);
  const duel = step?.duel ? duelById(view, step.duel) : undefined;
  const rivals = (duel ? sidesOf(duel) : []).filter(
    (side) => !side.some((id) => ownerOf(view, id) === seatId),
  );
  const others = otherSeats(view, seatId);
  const owners = ownersOf(view, rivals.flat(), seatId);
  const named = others.filter((id) => id === step?.by || owners.includes(id));
  return named.length + rivals.length > 0 || others.length === 0 ? named : 'anyOther';
}

function sidesOfMatch({ tournament }: View, matchId: string): (string | null)[] {
  return tournament?.matches[matchId]?.sides ?? [];
}

/** T9: the GM's shared commands that a table with no GM still has, and who may send them there. */
export const withoutGm: {
  [Type in SharedCommand['type']]?: WithoutGm<Extract<SharedCommand, { type: Type }>>;
} = {
  'room.rename': 'host',
  'room.lock': 'host',
  'key.replace': 'host',
  'settings.change': 'host',
  'seat.remove': 'host',
  'seat.promote': 'host',
  'chat.hide': 'host',
  'boundary.remove': 'host',
  'duel.feature': 'host',
  'stage.show': 'host',
  'music.play': 'host',
  'recap.reword': 'host',
  'teaser.write': 'host',
  'evening.plan': 'host',
  'poll.open': 'host',
  'poll.close': 'host',
  'card.suggest': 'host',
  'curtain.draw': 'host',
  'tournament.close': 'host',

  'scene.end': 'anyone',
  'time.title': 'anyone',
  'scene.picture': 'anyone',
  'tournament.open': 'anyone',

  'episode.end': everyDuelist,
  'story.end': everyDuelist,
  'conflict.open': ({ view }, { characterId }, seatId) => ownersOf(view, [characterId], seatId),
  'conflict.reword': ({ view }, { conflictId }, seatId) =>
    ownersOf(view, [view.conflicts[conflictId]?.characterId], seatId),
  'conflict.withdraw': ({ view }, { conflictId }, seatId) =>
    ownersOf(view, [view.conflicts[conflictId]?.characterId], seatId),
  'contest.open': ({ view }, { characters }, seatId) => ownersOf(view, characters, seatId),
  'contest.withdraw': ({ view }, { contestId }, seatId) =>
    ownersOf(view, view.contests[contestId]?.characters ?? [], seatId),
  'duel.start': ({ view }, lineup, seatId) => ownersOf(view, sidesOf(lineup).flat(), seatId),
  'duel.raise': duelistsOf,
  'duel.cancel': duelistsOf,
  'action.undo': undoConsent,
  'match.award': ({ view }, { matchId, winner }, seatId) =>
    ownersOf(
      view,
      sidesOfMatch(view, matchId).filter((id) => id !== winner),
      seatId,
    ),
  'match.reopen': ({ view }, { matchId }, seatId) =>
    ownersOf(view, [view.tournament?.matches[matchId]?.winner], seatId),
};
