import type { EventOf } from '../../events';
import type { Stat } from '../../games/rulesets';
import type { Character } from '../../play/characters/events';
import type { View } from '../../view';

/** The public facts that decide how a duelist's dice fall. */
export interface Roller {
  number: number;
  alwaysArmored: boolean;
  renewsArmor: boolean;
}

/** One way that a roll can fall. */
export interface Fall {
  chance: number;
  successes: number;
  /** Of two opening rolls, the higher rank takes it. */
  rank: number;
  /** Whether it earns armor for the next roll. */
  armor: boolean;
}

/** A game's part in working out odds. */
export interface GameOdds {
  roller(view: View, character: Character): Roller;
  falls(roller: Roller, stat: Stat, earnedArmor: boolean): Fall[];
  successesOf(roll: EventOf<'roll.made'>): number;
  /** For a game in which a failure can be rerolled. */
  rerolls?: {
    left(character: Character): number;
    /** How many rerolls of one action can still meet its goal. */
    most: number;
  };
}

/** Of these stats, the one most likely to succeed. */
export function bestStat(odds: GameOdds, roller: Roller, stats: readonly Stat[]): Stat {
  const worth = (stat: Stat): number =>
    odds.falls(roller, stat, false).reduce((sum, fall) => sum + fall.chance * fall.successes, 0);
  return stats.reduce((best, stat) => (worth(stat) > worth(best) ? stat : best));
}

/** A computation that stops after every small piece, so that a page can draw in between. */
export type Work<Result> = Generator<void, Result, void>;
