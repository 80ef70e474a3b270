import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import type { Match } from './queries';

function editMatch(edit: Edit, matchId: string): Edit<Match> {
  return edit.at('tournament', 'matches').at(matchId);
}

function setResult(edit: Edit, matchId: string, result: Pick<Match, 'winner' | 'over' | 'ending'>): void {
  const match = editMatch(edit, matchId);
  match.set(result);
  const next = match.value?.next;
  if (next) editMatch(edit, next.matchId).at('sides').put(next.side, result.winner);
}

export const tournamentReducers: Reducers = {
  'tournament.opened'(edit, { seq, tournamentId: id, title, format, entrants, matches }) {
    const open = matches.map((match, place): Match => ({
      ...match,
      place,
      duel: null,
      winner: null,
      over: false,
      ending: null,
    }));
    edit.put('tournament', {
      id,
      seq,
      title,
      format,
      entrants,
      withdrawn: [],
      matches: Object.fromEntries(open.map((match) => [match.id, match])),
      over: false,
      champion: null,
    });
  },
  'match.started': (edit, { matchId, duelId, startedAt }) =>
    editMatch(edit, matchId).set({ duel: { id: duelId, seq: startedAt } }),
  'match.decided': (edit, { matchId, winner, ending }) =>
    setResult(edit, matchId, { winner, over: true, ending }),
  'match.reopened'(edit, { matchId }) {
    setResult(edit, matchId, { winner: null, over: false, ending: null });
    editMatch(edit, matchId).set({ duel: null });
    edit.at('tournament').set({ over: false, champion: null });
  },
  'entrant.withdrew': (edit, { characterId }) => edit.at('tournament', 'withdrawn').push(characterId),
  'tournament.ended': (edit, { champion }) => edit.at('tournament').set({ over: true, champion }),
  'tournament.closed': (edit) => edit.set({ tournament: null }),
};
