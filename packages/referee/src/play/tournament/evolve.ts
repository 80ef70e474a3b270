import type { Reducers } from '../../engine/evolve';
import { patch } from '../../engine/records';
import type { View } from '../../view';
import type { Match } from './queries';

function setResult(
  { tournament }: View,
  matchId: string,
  result: Pick<Match, 'winner' | 'over' | 'ending'>,
): void {
  const match = tournament?.matches[matchId];
  patch(match, result);
  const next = match?.next && tournament?.matches[match.next.matchId];
  if (match?.next && next) next.sides[match.next.side] = result.winner;
}

export const tournamentReducers: Reducers = {
  'tournament.opened'(view, { seq, tournamentId: id, title, format, entrants, matches }) {
    const open = matches.map((match, place): Match => ({
      ...match,
      sides: [...match.sides],
      place,
      duel: null,
      winner: null,
      over: false,
      ending: null,
    }));
    view.tournament = {
      id,
      seq,
      title,
      format,
      entrants,
      withdrawn: [],
      matches: Object.fromEntries(open.map((match) => [match.id, match])),
      over: false,
      champion: null,
    };
  },
  'match.started': ({ tournament }, { matchId, duelId, startedAt }) =>
    patch(tournament?.matches[matchId], { duel: { id: duelId, seq: startedAt } }),
  'match.decided': (view, { matchId, winner, ending }) =>
    setResult(view, matchId, { winner, over: true, ending }),
  'match.reopened'(view, { matchId }) {
    setResult(view, matchId, { winner: null, over: false, ending: null });
    patch(view.tournament?.matches[matchId], { duel: null });
    patch(view.tournament, { over: false, champion: null });
  },
  'entrant.withdrew': ({ tournament }, { characterId }) => void tournament?.withdrawn.push(characterId),
  'tournament.ended': ({ tournament }, { champion }) => patch(tournament, { over: true, champion }),
  'tournament.closed'(view) {
    view.tournament = null;
  },
};
