// A duel reduced to what decides its outcome, and how one turn leads to the next.
import { gameRules } from '../../games/rules';
import type { Ruleset } from '../../games/rulesets';
import { turnOutcome } from '../../play/duel/outcome';
import type { Track } from '../../table/room/settings';
import { bestStat, type Fall, type Roller } from './model';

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

/** The start of a turn. Its lists have the challenger's members and then the defender's. */
export interface Position extends Order {
  boxes: Pair<number>;
  /** Which members have earned armor. */
  armor: boolean[];
  /** How many reroll boxes each member has left. */
  rerolls: number[];
}

export interface Outlook {
  /** That the challenger's side wins. */
  chance: number;
  /** How many more turns to expect. */
  turns: number;
  /** The figures come from sample duels, and are not exact. */
  estimated?: true;
}

/** Both tracks are kept as one number, from `boxesOf`. These two stand in its place once the duel is over. */
export const CHALLENGER_WON = -1;
export const DEFENDER_WON = -2;

/** A reroll that gains less than this is a rounding error, and is not taken. */
const LEAST_GAIN = 1e-9;

export function raisesChance(side: Side, rerolled: number, accepted: number): boolean {
  return (side === 0 ? rerolled - accepted : accepted - rerolled) > LEAST_GAIN;
}

export function mix(parts: [weight: number, outlook: Outlook][]): Outlook {
  return {
    chance: parts.reduce((sum, [weight, { chance }]) => sum + weight * chance, 0),
    turns: parts.reduce((sum, [weight, { turns }]) => sum + weight * turns, 0),
    ...(parts.some(([, { estimated }]) => estimated) && { estimated: true }),
  };
}

/** Where the roller of this turn stands in a position's lists. */
export function rollerIndex({ rollers }: Matchup, { turn, active }: Order): number {
  return turn === 0 ? active[0] : rollers[0].length + active[1];
}

export function nextOrder({ rollers }: Matchup, { turn, active }: Order): Order {
  const follower = (active[turn] + 1) % rollers[turn].length;
  return turn === 0 ? { turn: 1, active: [follower, active[1]] } : { turn: 0, active: [active[0], follower] };
}

/** The turns from this one until the same members are up again. */
export function roundFrom(matchup: Matchup, { turn, active }: Order): Order[] {
  const round: Order[] = [{ turn, active }];
  for (
    let next = nextOrder(matchup, round[0]!);
    keyOf(next) !== keyOf(round[0]!);
    next = nextOrder(matchup, next)
  )
    round.push(next);
  return round;
}

export function keyOf({ turn, active }: Order): string {
  return `${turn} ${active.join()}`;
}

export function boxesOf({ track }: Matchup, [challenger, defender]: Pair<number>): number {
  return challenger * (track + 1) + defender;
}

export function tracksOf({ track }: Matchup, boxes: number): Pair<number> {
  return [Math.floor(boxes / (track + 1)), boxes % (track + 1)];
}

/** The boxes after a turn, or who has won. A full track means a final roll, unless `final` says otherwise. */
export function boxesAfter(
  matchup: Matchup,
  turn: Side,
  from: number,
  successes: number,
  final?: boolean,
): number {
  const tracks = tracksOf(matchup, from);
  const before = { own: tracks[turn], rival: tracks[1 - turn]! };
  const roll = { successes, final: final ?? before.own === matchup.track };
  const outcome = turnOutcome(gameRules[matchup.ruleset], matchup, before, roll);
  if (typeof outcome === 'string')
    return (outcome === 'victory') === (turn === 0) ? CHALLENGER_WON : DEFENDER_WON;
  return boxesOf(matchup, turn === 0 ? [outcome.own, outcome.rival] : [outcome.rival, outcome.own]);
}

/** Falls that a turn cannot tell apart, as one. */
export function merged(falls: Fall[]): Fall[] {
  const kinds = new Map<string, Fall>();
  for (const fall of falls) {
    const kind = `${fall.successes} ${fall.armor}`;
    kinds.set(kind, { ...fall, chance: fall.chance + (kinds.get(kind)?.chance ?? 0) });
  }
  return [...kinds.values()];
}

/** A member's roll on their best stat. */
export function usualFalls({ ruleset, rollers }: Matchup, member: number, earnedArmor: boolean): Fall[] {
  const roller = rollers.flat()[member]!;
  const { odds, turnStats } = gameRules[ruleset];
  return merged(odds.falls(roller, bestStat(odds, roller, turnStats), earnedArmor));
}

/** The same lists with one of a member's reroll boxes spent. */
export function spending(rerolls: number[], member: number): number[] {
  return rerolls.map((left, index) => (index === member ? left - 1 : left));
}
