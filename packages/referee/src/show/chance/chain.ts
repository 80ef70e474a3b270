import { gameRules } from '../../games/rules';
import type { Fall, Work } from './model';
import {
  boxesAfter,
  boxesOf,
  CHALLENGER_WON,
  keyOf,
  nextOrder,
  raisesChance,
  rollerIndex,
  roundFrom,
  spending,
  usualFalls,
  type Matchup,
  type Order,
  type Outlook,
  type Pair,
  type Position,
  type Side,
} from './position';

interface Member {
  /** Its bit among those of earned armor, or 0 where earning armor changes nothing for it. */
  bit: number;
  /** Its usual roll, without and with earned armor. */
  falls: Fall[][];
}

/** The outlooks of all positions with one order and one count of reroll boxes, by boxes and then by armor. */
interface Layer {
  chances: Float64Array;
  turns: Float64Array;
  solved: boolean;
}

const CACHED_CHAINS = 16;
/** A round that moves no figure by more than this is the last. */
const SETTLED = 1e-10;
/** How many positions make one piece of work. */
const PIECE = 4000;

const chains = new Map<string, Chain>();

function chanceAt(layer: Layer, boxes: number, index: number): number {
  return boxes < 0 ? Number(boxes === CHALLENGER_WON) : layer.chances[index]!;
}

/**
 * The exact outlook of every position of a matchup. Three against four with earned armor have 110,000 positions, too
 * many for elimination, so it goes over a round of turns, last to first, until the figures stand still. Reroll boxes
 * only go down, so it first solves the positions with fewer of them, which tell what a reroll is worth.
 */
export class Chain {
  readonly #matchup: Matchup;
  readonly #members: Member[];
  /** How many ways the armor can lie. */
  readonly #armors: number;
  readonly #layers = new Map<string, Layer>();
  /** Where each side's usual turn leads, by boxes and then by successes. */
  readonly #moves: Pair<number[][]>;
  #sinceRest = 0;

  static of(matchup: Matchup): Chain {
    const key = JSON.stringify(matchup);
    const chain = chains.get(key) ?? new Chain(matchup);
    chains.delete(key);
    chains.set(key, chain);
    if (chains.size > CACHED_CHAINS) chains.delete(chains.keys().next().value!);
    return chain;
  }

  /** `fallsOf` gives a member's usual roll. */
  constructor(
    matchup: Matchup,
    fallsOf = (member: number, armor: boolean): Fall[] => usualFalls(matchup, member, armor),
  ) {
    this.#matchup = matchup;
    let bits = 0;
    this.#members = matchup.rollers.flat().map((roller, member) => {
      const falls = [false, true].map((armor) => fallsOf(member, armor));
      const earns = !roller.alwaysArmored && falls.flat().some(({ armor }) => armor);
      return { bit: earns ? 1 << bits++ : 0, falls };
    });
    this.#armors = 1 << bits;
    const most = Math.max(
      ...this.#members.flatMap(({ falls }) => falls.flat().map((fall) => fall.successes)),
    );
    const movesOf = (turn: Side): number[][] =>
      Array.from({ length: (matchup.track + 1) ** 2 }, (_, boxes) =>
        Array.from({ length: most + 1 }, (_, successes) => boxesAfter(matchup, turn, boxes, successes)),
      );
    this.#moves = [movesOf(0), movesOf(1)];
  }

  /** Work that is dropped halfway is not lost: the next goes on from its figures. */
  *at(position: Position): Work<Outlook> {
    yield* this.#solve(position, position.rerolls);
    const armor = this.#members.reduce(
      (bits, { bit }, index) => (position.armor[index] ? bits | bit : bits),
      0,
    );
    const index = boxesOf(this.#matchup, position.boxes) * this.#armors + armor;
    const { chances, turns } = this.#layer(position, position.rerolls);
    return { chance: chances[index]!, turns: turns[index]! };
  }

  /**
   * Whether this turn's roller should reroll a failure if nobody else had a reroll box: by the roller's own boxes up to
   * `most`, then by the rerolls already taken on this action, then by the boxes on the tracks.
   */
  *loneRerolls(order: Order, most: number): Work<boolean[][][]> {
    const member = rollerIndex(this.#matchup, order);
    const answers: boolean[][][] = [];
    for (let left = 0; left <= most; left++) {
      const rerolls = this.#members.map((_, index) => (index === member ? left : 0));
      yield* this.#solve(order, rerolls);
      const next = this.#layer(nextOrder(this.#matchup, order), rerolls);
      const failures = this.#moves[order.turn].map(([boxes = 0]) => chanceAt(next, boxes, boxes));
      const byTaken: boolean[][] = [];
      for (let reroll; (reroll = this.#reroll(order, rerolls, byTaken.length));) {
        const { chances } = reroll;
        byTaken.push(failures.map((stands, boxes) => raisesChance(order.turn, chances[boxes]!, stands)));
      }
      answers.push(byTaken);
    }
    return answers;
  }

  *#solve(first: Order, rerolls: number[]): Work<void> {
    if (this.#layer(first, rerolls).solved) return;
    for (const [member, left] of rerolls.entries())
      if (left > 0) yield* this.#solve(first, spending(rerolls, member));

    const steps = roundFrom(this.#matchup, first)
      .toReversed()
      .map((order) => ({
        order,
        layer: this.#layer(order, rerolls),
        next: this.#layer(nextOrder(this.#matchup, order), rerolls),
        reroll: this.#reroll(order, rerolls, 0),
      }));
    for (let change = Infinity; change >= SETTLED;) {
      change = 0;
      for (const { order, layer, next, reroll } of steps) {
        change = Math.max(change, this.#roll(order, layer, next, reroll));
        if ((this.#sinceRest += layer.turns.length) < PIECE) continue;
        this.#sinceRest = 0;
        yield;
      }
    }
    for (const { layer } of steps) layer.solved = true;
  }

  /** The outlooks on rerolling a turn that has had `taken` rerolls, or null where no more can help. */
  #reroll(order: Order, rerolls: number[], taken: number): Layer | null {
    const member = rollerIndex(this.#matchup, order);
    if (!rerolls[member] || taken === gameRules[this.#matchup.ruleset].odds.rerolls?.most) return null;
    const left = spending(rerolls, member);
    const layer = this.#blankLayer();
    const next = this.#layer(nextOrder(this.#matchup, order), left);
    this.#roll(order, layer, next, this.#reroll(order, left, taken + 1));
    return layer;
  }

  /** Works `layer` out anew from the layer of the next turn, and gives the greatest change of a figure. */
  #roll(order: Order, layer: Layer, next: Layer, reroll: Layer | null): number {
    const { bit, falls } = this.#members[rollerIndex(this.#matchup, order)]!;
    const allMoves = this.#moves[order.turn];
    let change = 0;
    for (let index = 0; index < layer.turns.length; index++) {
      const armor = index % this.#armors;
      const moves = allMoves[(index - armor) / this.#armors]!;
      let chance = 0;
      let turns = 0;
      for (const fall of falls[armor & bit ? 1 : 0]!) {
        const boxes = moves[fall.successes]!;
        const to = boxes * this.#armors + (fall.armor ? armor | bit : armor & ~bit);
        const stands = chanceAt(next, boxes, to);
        const rerolls =
          reroll && fall.successes === 0 && raisesChance(order.turn, reroll.chances[index]!, stands);
        chance += fall.chance * (rerolls ? reroll.chances[index]! : stands);
        turns += fall.chance * (rerolls ? reroll.turns[index]! : 1 + (boxes < 0 ? 0 : next.turns[to]!));
      }
      change = Math.max(
        change,
        Math.abs(turns - layer.turns[index]!),
        Math.abs(chance - layer.chances[index]!),
      );
      layer.chances[index] = chance;
      layer.turns[index] = turns;
    }
    return change;
  }

  #layer(order: Order, rerolls: number[]): Layer {
    const key = `${keyOf(order)} ${rerolls.join()}`;
    if (!this.#layers.has(key)) this.#layers.set(key, this.#blankLayer());
    return this.#layers.get(key)!;
  }

  #blankLayer(): Layer {
    const size = (this.#matchup.track + 1) ** 2 * this.#armors;
    return { chances: new Float64Array(size), turns: new Float64Array(size), solved: false };
  }
}
