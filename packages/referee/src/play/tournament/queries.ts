import type { View } from '../../view';
import type { Duelists } from '../duel/queries';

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

/** Whether an entrant has a match left to play, or a place in a round robin that is still going. */
export function isStillIn(tournament: Tournament, characterId: string): boolean {
  if (tournament.over || tournament.withdrawn.includes(characterId)) return false;
  return tournament.format === 'roundRobin'
    ? tournament.entrants.includes(characterId)
    : matchesOf(tournament).some(({ over, sides }) => !over && sides.includes(characterId));
}
