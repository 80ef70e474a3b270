// What can be done with a tournament's matches now: which can start, and which results can be taken back.
import { limits } from '../../engine/limits';
import { rulesOf } from '../../games/rules';
import type { View } from '../../view';
import { hindrancesOf, type Hindrance } from '../characters/hindrances';
import { runningDuels, type Duelists } from '../duel/queries';
import { isOpenMatch, matchesOf, type Match, type Tournament } from './queries';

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

/** The results that would go with this one, itself first, or null where a match that depends on it has begun. */
export function takenBackWith(tournament: Tournament, match: Match): Match[] | null {
  const next = match.next && tournament.matches[match.next.matchId];
  if (!next) return [match];
  if (next.duel ?? next.ending === 'award') return null;
  const rest = next.over ? takenBackWith(tournament, next) : [];
  return rest && [match, ...rest];
}

/** D12: whether the GM can take a match's result back. A forfeit would only fall again. */
export function mayTakeBack(view: View, match: Match): boolean {
  if (match.ending !== 'duel' && match.ending !== 'award') return false;
  if (match.duel && rulesOf(view).isPaidOut?.(view, match.duel.id)) return false;
  return view.tournament !== null && takenBackWith(view.tournament, match) !== null;
}
