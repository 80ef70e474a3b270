import type { Stat } from '../../games/rulesets';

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
