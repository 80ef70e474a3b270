import { limits } from '../../engine/limits';
import type { View } from '../../view';
import { hindrancesOf, type Hindrance } from '../characters/hindrances';
import { runningDuels, type Duelists } from '../duel/queries';

export const tournamentFormats = ['knockout', 'roundRobin'] as const;
/** `forfeit` is also for a match that both forfeit, and `bye` for one whose other side nobody reached. */
export const matchEndings = ['duel', 'award', 'forfeit', 'bye'] as const;

export interface Match {
  id: string;
  /** From 1. */
  round: number;
  /** Its place in the draw: by round, then from the top. */
  place: number;
  /** Null until the match before it is won. */
  sides: [string | null, string | null];
  /** In a knock-out, the match that its winner goes on to, and the side there. */
  next: { matchId: string; side: 0 | 1 } | null;
  /** The duel that is deciding it or has decided it. `seq` is where its replay starts. */
  duel: { id: string; seq: number } | null;
  winner: string | null;
  over: boolean;
  ending: (typeof matchEndings)[number] | null;
}

export interface Tournament {
  id: string;
  seq: number;
  title: string;
  format: (typeof tournamentFormats)[number];
  entrants: string[];
  /** Those who forfeit what is left. */
  withdrawn: string[];
  matches: Record<string, Match>;
  over: boolean;
  /** Null until it is over, and when first place is shared. */
  champion: string | null;
}

export function matchesOf({ matches }: Tournament): Match[] {
  return Object.values(matches).sort((a, b) => a.place - b.place);
}

/** The matches whose winners meet in this one. */
export function feedersOf({ matches }: Tournament, match: Match): Match[] {
  return Object.values(matches).filter(({ next }) => next?.matchId === match.id);
}

export function matchOfDuel({ tournament }: View, duelId: string): Match | undefined {
  return Object.values(tournament?.matches ?? {}).find(({ duel }) => duel?.id === duelId);
}

/** Both its sides are known, and it has not begun. */
export function isOpenMatch(match: Match): match is Match & { sides: Duelists } {
  return !match.over && !match.duel && !match.sides.includes(null);
}

/** The results that would go with this one, itself first, or null where a match that depends on it has begun. */
export function takenBackWith(tournament: Tournament, match: Match): Match[] | null {
  const next = match.next && tournament.matches[match.next.matchId];
  if (!next) return [match];
  if (next.duel ?? next.ending === 'award') return null;
  const rest = next.over ? takenBackWith(tournament, next) : [];
  return rest && [match, ...rest];
}

/** D12: whether the GM can take a match's result back. A forfeit would only fall again. */
export function mayTakeBack(tournament: Tournament, match: Match): boolean {
  return (match.ending === 'duel' || match.ending === 'award') && takenBackWith(tournament, match) !== null;
}

export interface Standing {
  characterId: string;
  wins: number;
  losses: number;
  /** From 1. Those who are level share it. */
  place: number;
}

/** D12: a round robin's table, by wins, then by wins among those level. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { entrants } = tournament;
  const played = matchesOf(tournament).filter(({ over }) => over);
  const winsOver = (id: string, others: string[]): number =>
    played.filter(
      ({ winner, sides }) =>
        winner === id && sides.some((side) => side !== id && others.includes(side ?? '')),
    ).length;
  const rows = entrants.map((characterId) => {
    const wins = winsOver(characterId, entrants);
    const level = entrants.filter((other) => winsOver(other, entrants) === wins);
    const losses = played.filter(
      ({ sides, winner }) => sides.includes(characterId) && winner !== characterId,
    ).length;
    return { characterId, wins, losses, score: wins * entrants.length + winsOver(characterId, level) };
  });
  return rows
    .map(({ score, ...row }) => ({ ...row, place: 1 + rows.filter((other) => other.score > score).length }))
    .sort((a, b) => a.place - b.place);
}

/** Who has first place once every match is over. */
export function leadersOf(tournament: Tournament): string[] {
  if (tournament.format === 'roundRobin')
    return standingsOf(tournament).flatMap(({ characterId, place }) => (place === 1 ? characterId : []));
  const winner = matchesOf(tournament).at(-1)?.winner;
  return winner ? [winner] : [];
}

export interface MatchStart {
  match: Match & { sides: Duelists };
  /** Null where it can start now. Otherwise a fault's code, and whom it is about. */
  waits: { code: Hindrance | 'too_many_duels'; characterId?: string } | null;
}

/**
 * The open matches, or those of them that are named, as they stand if each is started in turn. A knock-out
 * can have more than fit, so there the players' come first.
 */
export function matchStarts(view: View, matchIds?: string[]): MatchStart[] {
  const open = view.tournament ? matchesOf(view.tournament).filter(isOpenMatch) : [];
  const hasPlayer = ({ sides }: MatchStart['match']): boolean =>
    sides.some((id) => id && view.characters[id]?.seatId);
  if (view.tournament?.format === 'knockout')
    open.sort((a, b) => Number(hasPlayer(b)) - Number(hasPlayer(a)));
  const started: string[] = [];
  return open
    .filter(({ id }) => matchIds?.includes(id) ?? true)
    .map((match): MatchStart => {
      for (const characterId of match.sides) {
        const code = started.includes(characterId) ? 'dueling' : hindrancesOf(view, characterId)[0];
        if (code) return { match, waits: { code, characterId } };
      }
      if (runningDuels(view).length + started.length / 2 >= limits.duels)
        return { match, waits: { code: 'too_many_duels' } };
      started.push(...match.sides);
      return { match, waits: null };
    });
}

/** Whether an entrant has a match left to play. */
export function isStillIn({ matches, withdrawn }: Tournament, characterId: string): boolean {
  return (
    !withdrawn.includes(characterId) &&
    Object.values(matches).some(({ over, sides }) => !over && sides.includes(characterId))
  );
}
