import { matchesOf, type Tournament } from './queries';

export interface Standing {
  characterId: string;
  wins: number;
  losses: number;
  /** From 1. Those who are level share it. */
  place: number;
}

/** A stored tournament may have crowned an entrant who had withdrawn, and keeps that outcome. */
function hasStayed({ withdrawn, champion }: Tournament, characterId: string): boolean {
  return characterId === champion || !withdrawn.includes(characterId);
}

/** D12: a round robin's table. Those who stayed come first, by wins, then by wins among those level. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { entrants } = tournament;
  const played = matchesOf(tournament).filter(({ over }) => over);
  const winsOver = (id: string, others: string[]): number =>
    played.filter(
      ({ winner, sides }) =>
        winner === id && sides.some((side) => side !== id && others.includes(side ?? '')),
    ).length;
  const rankOf = (id: string): number =>
    winsOver(id, entrants) + (hasStayed(tournament, id) ? entrants.length : 0);
  const rows = entrants.map((characterId) => {
    const wins = winsOver(characterId, entrants);
    const rank = rankOf(characterId);
    const level = entrants.filter((other) => rankOf(other) === rank);
    const losses = played.filter(
      ({ sides, winner }) => sides.includes(characterId) && winner !== characterId,
    ).length;
    return { characterId, wins, losses, score: rank * entrants.length + winsOver(characterId, level) };
  });
  return rows
    .map(({ score, ...row }) => ({ ...row, place: 1 + rows.filter((other) => other.score > score).length }))
    .sort((a, b) => a.place - b.place);
}

/** Who has first place once every match is over. */
export function leadersOf(tournament: Tournament): string[] {
  if (tournament.format === 'roundRobin')
    return standingsOf(tournament).flatMap(({ characterId, place }) =>
      place === 1 && hasStayed(tournament, characterId) ? characterId : [],
    );
  const winner = matchesOf(tournament).at(-1)?.winner;
  return winner ? [winner] : [];
}
