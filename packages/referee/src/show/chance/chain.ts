import { gameRules } from '../../games/rules';
import type { Ruleset } from '../../games/rulesets';
import { turnOutcome } from '../../play/duel/outcome';
import type { Track } from '../../table/room/settings';
import { bestStat, type Fall, type Roller, type Work } from './model';

/** 0 is the challenger's and 1 the defender's. */
export type Side = 0 | 1;
export type Pair<Value> = [Value, Value];

/** What stays the same through a duel, until someone leaves it. */
export interface Matchup {
  ruleset: Ruleset;
  track: Track;
  finalRollForgives: boolean;
  /** Each side's members, in turn order. */
  rollers: Pair<Roller[]>;
}

/** Whose turn it is, and which member takes each side's next one. */
export interface Order {
  turn: Side;
  active: Pair<number>;
}

/** The start of a turn. */
export interface Position extends Order {
  boxes: Pair<number>;
  /** Which members have earned armor. */
  armor: Pair<boolean[]>;
}

export interface Outlook {
  /** That the challenger's side wins. */
  chance: number;
  /** How many more turns to expect. */
  turns: number;
}

interface Member {
  /** Its bit among those of earned armor, or 0 where earning armor changes nothing for it. */
  bit: number;
  /** Its usual roll, without and with earned armor. */
  falls: Fall[][];
}

/** The outlooks of all positions with one order, by boxes and then by armor. */
interface Layer {
  chances: Float64Array;
  turns: Float64Array;
  solved: boolean;
}

const CACHED_CHAINS = 16;
/** A round that moves no expected length by more than this is the last. It also bounds what the chances lack. */
const SETTLED = 1e-13;
/** How many positions make one piece of work. */
const PIECE = 4000;
/** In the place of boxes. */
const CHALLENGER_WON = -1;
const DEFENDER_WON = -2;

const chains = new Map<string, Chain>();

export function mix(parts: [weight: number, outlook: Outlook][]): Outlook {
  return {
    chance: parts.reduce((sum, [weight, { chance }]) => sum + weight * chance, 0),
    turns: parts.reduce((sum, [weight, { turns }]) => sum + weight * turns, 0),
  };
}

/** Falls that a turn cannot tell apart, as one. */
function merged(falls: Fall[]): Fall[] {
  const kinds = new Map<string, Fall>();
  for (const fall of falls) {
    const kind = `${fall.successes} ${fall.armor}`;
    kinds.set(kind, { ...fall, chance: fall.chance + (kinds.get(kind)?.chance ?? 0) });
  }
  return [...kinds.values()];
}

/**
 * A duel's turns as an absorbing Markov chain. Three against four with earned armor have 110,000 positions, too many
 * for elimination, so it is solved by going over a round of turns, last to first, until the figures stand still.
 */
export class Chain {
  readonly #matchup: Matchup;
  readonly #members: Pair<Member[]>;
  /** How many ways the armor can lie. */
  readonly #armors: number;
  readonly #layers = new Map<string, Layer>();
  /** Where each side's usual turn leads, by boxes and then by successes. */
  readonly #moves: Pair<number[][]>;

  static of(matchup: Matchup): Chain {
    const key = JSON.stringify(matchup);
    const chain = chains.get(key) ?? new Chain(matchup);
    chains.delete(key);
    chains.set(key, chain);
    if (chains.size > CACHED_CHAINS) chains.delete(chains.keys().next().value!);
    return chain;
  }

  private constructor(matchup: Matchup) {
    this.#matchup = matchup;
    const { odds, turnStats } = gameRules[matchup.ruleset];
    let bits = 0;
    const memberOf = (roller: Roller): Member => {
      const stat = bestStat(odds, roller, turnStats);
      const falls = [false, true].map((armor) => merged(odds.falls(roller, stat, armor)));
      const earns = !roller.alwaysArmored && falls.flat().some(({ armor }) => armor);
      return { bit: earns ? 1 << bits++ : 0, falls };
    };
    this.#members = [matchup.rollers[0].map(memberOf), matchup.rollers[1].map(memberOf)];
    this.#armors = 1 << bits;
    const most = Math.max(
      ...this.#members.flat().flatMap(({ falls }) => falls.flat().map((fall) => fall.successes)),
    );
    const movesOf = (turn: Side): number[][] =>
      Array.from({ length: (matchup.track + 1) ** 2 }, (_, boxes) =>
        Array.from({ length: most + 1 }, (_, successes) => this.#move(turn, boxes, successes)),
      );
    this.#moves = [movesOf(0), movesOf(1)];
  }

  /** Work that is dropped halfway is not lost: the next goes on from its figures. */
  *solve(first: Order): Work<void> {
    const round = [first];
    for (let next = this.#next(first); this.#layer(next) !== this.#layer(first); next = this.#next(next))
      round.unshift(next);
    let sinceRest = 0;
    while (!this.#layer(first).solved) {
      let change = 0;
      for (const order of round) {
        change = Math.max(change, this.#improve(order));
        sinceRest += this.#layer(order).turns.length;
        if (sinceRest < PIECE) continue;
        sinceRest = 0;
        yield;
      }
      if (change < SETTLED) for (const order of round) this.#layer(order).solved = true;
    }
  }

  /** For a position whose order has been solved. */
  at(position: Position): Outlook {
    return this.#read(position, this.#boxesOf(position), this.#armorOf(position));
  }

  /** The same where this turn's roll is not the usual one: its stat was called, or it has already failed. */
  after(position: Position, falls: Fall[], final?: boolean): Outlook {
    const { bit } = this.#roller(position);
    const others = this.#armorOf(position) & ~bit;
    const { chance, turns } = mix(
      falls.map((fall) => {
        const boxes = this.#move(position.turn, this.#boxesOf(position), fall.successes, final);
        return [fall.chance, this.#read(this.#next(position), boxes, fall.armor ? others | bit : others)];
      }),
    );
    return { chance, turns: turns + 1 };
  }

  #roller({ turn, active }: Order): Member {
    return this.#members[turn][active[turn]]!;
  }

  #next({ turn, active }: Order): Order {
    const follower = (active[turn] + 1) % this.#members[turn].length;
    return turn === 0
      ? { turn: 1, active: [follower, active[1]] }
      : { turn: 0, active: [active[0], follower] };
  }

  #boxesOf({ boxes }: Pick<Position, 'boxes'>): number {
    return boxes[0] * (this.#matchup.track + 1) + boxes[1];
  }

  #armorOf({ armor }: Position): number {
    const earned = armor.flat();
    return this.#members.flat().reduce((bits, { bit }, index) => (earned[index] ? bits | bit : bits), 0);
  }

  #layer({ turn, active }: Order): Layer {
    const key = `${turn} ${active.join()}`;
    const size = (this.#matchup.track + 1) ** 2 * this.#armors;
    if (!this.#layers.has(key))
      this.#layers.set(key, {
        chances: new Float64Array(size),
        turns: new Float64Array(size),
        solved: false,
      });
    return this.#layers.get(key)!;
  }

  #read(order: Order, boxes: number, armor: number): Outlook {
    if (boxes < 0) return { chance: Number(boxes === CHALLENGER_WON), turns: 0 };
    const { chances, turns } = this.#layer(order);
    const index = boxes * this.#armors + armor;
    return { chance: chances[index]!, turns: turns[index]! };
  }

  /** The boxes after a turn, or who has won. A full track means a final roll, unless `final` says otherwise. */
  #move(turn: Side, from: number, successes: number, final?: boolean): number {
    const { ruleset, track } = this.#matchup;
    const boxes = [Math.floor(from / (track + 1)), from % (track + 1)];
    const before = { own: boxes[turn]!, rival: boxes[1 - turn]! };
    const roll = { successes, final: final ?? before.own === track };
    const outcome = turnOutcome(gameRules[ruleset], this.#matchup, before, roll);
    if (typeof outcome === 'string')
      return (outcome === 'victory') === (turn === 0) ? CHALLENGER_WON : DEFENDER_WON;
    return this.#boxesOf({ boxes: turn === 0 ? [outcome.own, outcome.rival] : [outcome.rival, outcome.own] });
  }

  /** Works one layer out anew from the layer after it. Gives the greatest change of an expected length. */
  #improve(order: Order): number {
    const [layer, next] = [this.#layer(order), this.#layer(this.#next(order))];
    const { bit, falls } = this.#roller(order);
    const armors = this.#armors;
    let change = 0;
    for (const [boxes, moves] of this.#moves[order.turn].entries())
      for (let armor = 0; armor < armors; armor++) {
        let chance = 0;
        let turns = 1;
        for (const fall of falls[armor & bit ? 1 : 0]!) {
          const to = moves[fall.successes]!;
          if (to === CHALLENGER_WON) chance += fall.chance;
          if (to < 0) continue;
          const index = to * armors + (fall.armor ? armor | bit : armor & ~bit);
          chance += fall.chance * next.chances[index]!;
          turns += fall.chance * next.turns[index]!;
        }
        const index = boxes * armors + armor;
        change = Math.max(change, turns - layer.turns[index]!);
        layer.chances[index] = chance;
        layer.turns[index] = turns;
      }
    return change;
  }
}
