import { gameRules } from '../../games/rules';
import type { Ruleset } from '../../games/rulesets';
import { turnOutcome } from '../../play/duel/outcome';
import type { Track } from '../../table/room/settings';
import { solveInPlace } from './linear';
import { bestStat, type Fall, type Roller } from './model';

/** 0 is the challenger and 1 the defender. */
export type Side = 0 | 1;
export type Pair<Value> = [Value, Value];

/** What stays the same through a duel. */
export interface Matchup {
  ruleset: Ruleset;
  track: Track;
  finalRollForgives: boolean;
  rollers: Pair<Roller>;
}

/** The start of a turn. */
export interface Position {
  turn: Side;
  boxes: Pair<number>;
  armor: Pair<boolean>;
}

export interface Outlook {
  /** That the challenger wins. */
  chance: number;
  /** How many more turns to expect. */
  turns: number;
}

const CACHED_CHAINS = 16;
const chains = new Map<string, Chain>();

function keyOf({ turn, boxes, armor }: Position): number {
  return (((boxes[0] * 6 + boxes[1]) * 2 + turn) * 2 + Number(armor[0])) * 2 + Number(armor[1]);
}

export function mix(parts: [weight: number, outlook: Outlook][]): Outlook {
  return {
    chance: parts.reduce((sum, [weight, { chance }]) => sum + weight * chance, 0),
    turns: parts.reduce((sum, [weight, { turns }]) => sum + weight * turns, 0),
  };
}

/** A duel's turns as an absorbing Markov chain, solved once for every position. */
export class Chain {
  readonly #matchup: Matchup;
  /** For each side, without and with earned armor. */
  readonly #falls: Fall[][][];
  readonly #outlooks = new Map<number, Outlook>();

  static of(matchup: Matchup): Chain {
    const key = JSON.stringify(matchup);
    if (!chains.has(key)) {
      if (chains.size === CACHED_CHAINS) chains.clear();
      chains.set(key, new Chain(matchup));
    }
    return chains.get(key)!;
  }

  private constructor(matchup: Matchup) {
    this.#matchup = matchup;
    const odds = gameRules[matchup.ruleset].odds;
    this.#falls = matchup.rollers.map((roller) => {
      const stat = bestStat(odds, roller, gameRules[matchup.ruleset].turnStats);
      return [false, true].map((armor) => odds.falls(roller, stat, armor));
    });
    this.#solve(this.#positions());
  }

  at(position: Position): Outlook {
    return this.#outlooks.get(keyOf(position))!;
  }

  /** The outlook where this turn's roll is not the usual one: its stat was called, or it has already failed. */
  after(position: Position, falls: Fall[], final = this.#isFinal(position)): Outlook {
    const { chance, turns } = mix(
      falls.map((fall) => {
        const next = this.#step(position, fall, final);
        return [fall.chance, typeof next === 'number' ? { chance: 1 - next, turns: 0 } : this.at(next)];
      }),
    );
    return { chance, turns: turns + 1 };
  }

  #isFinal({ turn, boxes }: Position): boolean {
    return boxes[turn] === this.#matchup.track;
  }

  /** The next position, or the side that has won. */
  #step(
    { turn, boxes, armor }: Position,
    { successes, armor: earned }: Fall,
    final: boolean,
  ): Position | Side {
    const other = turn === 0 ? 1 : 0;
    const before = { own: boxes[turn], rival: boxes[other] };
    const outcome = turnOutcome(gameRules[this.#matchup.ruleset], this.#matchup, before, {
      successes,
      final,
    });
    if (typeof outcome === 'string') return outcome === 'victory' ? turn : other;
    return turn === 0
      ? { turn: other, boxes: [outcome.own, outcome.rival], armor: [earned, armor[1]] }
      : { turn: other, boxes: [outcome.rival, outcome.own], armor: [armor[0], earned] };
  }

  #positions(): Position[] {
    const counts = Array.from({ length: this.#matchup.track + 1 }, (_, count) => count);
    const armors = this.#falls.flat(2).some((fall) => fall.armor) ? [false, true] : [false];
    const pairs = <Value>(values: Value[]): Pair<Value>[] =>
      values.flatMap((first) => values.map((second): Pair<Value> => [first, second]));
    return pairs(counts).flatMap((boxes) =>
      pairs(armors).flatMap((armor) => ([0, 1] as const).map((turn) => ({ turn, boxes, armor }))),
    );
  }

  #solve(positions: Position[]): void {
    const columns = new Map(positions.map((position, column) => [keyOf(position), column]));
    const wins = positions.length;
    const turns = wins + 1;
    const rows = positions.map((position, column) => {
      const row = new Float64Array(turns + 1);
      row[column] = row[turns] = 1;
      for (const fall of this.#falls[position.turn]![Number(position.armor[position.turn])]!) {
        const next = this.#step(position, fall, this.#isFinal(position));
        if (typeof next !== 'number') row[columns.get(keyOf(next))!]! -= fall.chance;
        else if (next === 0) row[wins]! += fall.chance;
      }
      return row;
    });
    solveInPlace(rows);
    for (const [key, column] of columns)
      this.#outlooks.set(key, { chance: rows[column]![wins]!, turns: rows[column]![turns]! });
  }
}
