import type { Stat } from '../../games/rulesets';
import type { View } from '../../view';
import { duelOf, type Duel } from '../duel/queries';

/** What a roll is for. The referee works it out from the state; only `final` and `cheer` are asked for. */
export const purposes = ['free', 'conflict', 'opening', 'turn', 'final', 'cheer'] as const;
export type Purpose = (typeof purposes)[number];

export interface Attempt {
  characterId: string;
  purpose: Purpose;
  stat: Stat;
  /** The duelist being cheered. */
  cheer?: string;
}

/** Whether a roll belongs to a duel: a duelist's own, or a cheer. */
export function isForDuel(purpose: Purpose): boolean {
  return purpose !== 'free' && purpose !== 'conflict';
}

/** The running duel that an attempt belongs to. */
export function duelOfAttempt(
  view: View,
  { characterId, purpose, cheer }: Omit<Attempt, 'stat'>,
): Duel | undefined {
  return isForDuel(purpose) ? duelOf(view, cheer ?? characterId) : undefined;
}
