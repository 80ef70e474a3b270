// Each member's reroll boxes multiply the positions by six, so large teams cannot be solved exactly. Their outlook is
// the mean of sample duels. No game has both rerolls and armor, so these duels leave armor out.
import { gameRules } from '../../games/rules';
import { Chain } from './chain';
import type { Work } from './model';
import {
  boxesAfter,
  boxesOf,
  CHALLENGER_WON,
  rollerIndex,
  roundFrom,
  usualFalls,
  type Matchup,
  type Outlook,
  type Position,
} from './position';

/** Chance alone then puts the figure off by more than a point about once in 200 times. */
const DUELS = 20_000;
/** How many duels make one piece of work. */
const PIECE = 200;

/** A Lehmer generator that always starts alike, so that every screen shows the same figure. */
function sampleDice(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

function failChance(matchup: Matchup, member: number): number {
  return usualFalls(matchup, member, false).find(({ successes }) => successes === 0)!.chance;
}

/**
 * The duel as one member weighs a reroll in it. Only that member's boxes are counted down, and everyone else is taken
 * to reroll every failure as often as their boxes now allow.
 */
function chainSeenBy(matchup: Matchup, rerolls: number[], weighing: number): Chain {
  const most = gameRules[matchup.ruleset].odds.rerolls?.most ?? 0;
  return new Chain(matchup, (member) => {
    const tries = member === weighing ? 1 : 1 + Math.min(most, rerolls[member]!);
    const fails = failChance(matchup, member) ** tries;
    return [fails, 1 - fails].map((chance, successes) => ({ chance, successes, rank: 0, armor: false }));
  });
}

export function* estimate(matchup: Matchup, position: Position): Work<Outlook> {
  const chains = position.rerolls.map((_, member) => chainSeenBy(matchup, position.rerolls, member));
  const round = [];
  for (const order of roundFrom(matchup, position)) {
    const member = rollerIndex(matchup, order);
    round.push({
      member,
      fails: failChance(matchup, member),
      moves: Array.from({ length: (matchup.track + 1) ** 2 }, (_, boxes) =>
        [0, 1].map((successes) => boxesAfter(matchup, order.turn, boxes, successes)),
      ),
      worthRerolling: yield* chains[member]!.loneRerolls(order, position.rerolls[member]!),
    });
  }

  const roll = sampleDice();
  let [wins, turns] = [0, 0];
  for (let duel = 1; duel <= DUELS; duel++) {
    const left = [...position.rerolls];
    let boxes = boxesOf(matchup, position.boxes);
    for (let turn = 0; boxes >= 0; turn++, turns++) {
      const { member, fails, moves, worthRerolling } = round[turn % round.length]!;
      let failed = roll() < fails;
      for (let taken = 0; failed && worthRerolling[left[member]!]![taken]?.[boxes]; taken++) {
        left[member]!--;
        failed = roll() < fails;
      }
      boxes = moves[boxes]![failed ? 0 : 1]!;
    }
    if (boxes === CHALLENGER_WON) wins++;
    if (duel % PIECE === 0) yield;
  }
  return { chance: wins / DUELS, turns: turns / DUELS, estimated: true };
}
