import { gameRules } from '../../games/rules';
import type { Fall, Work } from './model';
import {
  boxesAfter,
  boxesOf,
  CHALLENGER_WON,
  merged,
  mix,
  nextOrder,
  raisesChance,
  rollerIndex,
  spending,
  tracksOf,
  type Matchup,
  type Outlook,
  type Position,
} from './position';

/** The outlook at the start of a turn, if everyone goes on in the usual way. */
export type Solver = (position: Position) => Work<Outlook>;

/** What a failed roll's two ways on lead to. `reroll` is null where none can still meet the goal. */
interface Choices {
  accept: Outlook;
  reroll: Outlook | null;
}

/** One turn whose roll is not simply the usual one: its stat was called, or it has already failed. */
export class Turn {
  constructor(
    private readonly matchup: Matchup,
    private readonly solver: Solver,
    private readonly falls: Fall[],
    /** Whether it is a final roll. Left out, it is one on a full track. */
    private readonly final?: boolean,
  ) {}

  /** Before the die falls, after `taken` rerolls of it. */
  *rolling(position: Position, taken = 0): Work<Outlook> {
    const parts: [number, Outlook][] = [];
    for (const fall of merged(this.falls)) {
      const outlook =
        fall.successes > 0 ? this.standing(position, fall) : this.failing(position, taken, fall);
      parts.push([fall.chance, yield* outlook]);
    }
    return mix(parts);
  }

  /** After a failure, which is rerolled if that raises the side's chance. */
  *failing(position: Position, taken: number, fall?: Fall): Work<Outlook> {
    const { accept, reroll } = yield* this.choices(position, taken, fall);
    return reroll && raisesChance(position.turn, reroll.chance, accept.chance) ? reroll : accept;
  }

  *choices(position: Position, taken: number, fall = { successes: 0, armor: false }): Work<Choices> {
    const member = rollerIndex(this.matchup, position);
    const most = gameRules[this.matchup.ruleset].odds.rerolls?.most ?? 0;
    const spent = { ...position, rerolls: spending(position.rerolls, member) };
    return {
      accept: yield* this.standing(position, fall),
      reroll: position.rerolls[member] && taken < most ? yield* this.rolling(spent, taken + 1) : null,
    };
  }

  private *standing(position: Position, fall: Pick<Fall, 'successes' | 'armor'>): Work<Outlook> {
    const { matchup } = this;
    const from = boxesOf(matchup, position.boxes);
    const boxes = boxesAfter(matchup, position.turn, from, fall.successes, this.final);
    if (boxes < 0) return { chance: Number(boxes === CHALLENGER_WON), turns: 1 };
    const roller = rollerIndex(matchup, position);
    const outlook = yield* this.solver({
      ...nextOrder(matchup, position),
      boxes: tracksOf(matchup, boxes),
      armor: position.armor.map((earned, member) => (member === roller ? fall.armor : earned)),
      rerolls: position.rerolls,
    });
    return { ...outlook, turns: outlook.turns + 1 };
  }
}
