import type { Command } from '../../commands';
import type { TableEvent } from '../../events';
import type { Character } from '../../play/characters/events';
import type { Duel } from '../../play/duel/queries';
import type { View } from '../../view';

/** The moments at which the rival has something to say. */
export type Cue =
  | 'level'
  | 'opening'
  | 'ahead'
  | 'behind'
  | 'creature'
  | 'spell'
  | 'final'
  | 'reroll'
  | 'missed'
  | 'saved'
  | 'trapSprung'
  | 'won'
  | 'lost';

/** Gives a line for a cue. The same `take` gives the same line, and the next one another. */
export type Voice = (cue: Cue, take: number, values: { foe: string; card: string; who: string }) => string;

/** What the rival knows when it chooses. */
export interface Situation {
  view: View;
  duel: Duel;
  self: Character;
  foe: Character;
  /** Counts its turns, from a start that differs from duel to duel. Choices that are a matter of taste follow it. */
  take: number;
  say(cue: Cue, about?: { card?: string; who?: string }): string;
}

/** A game's part in playing the rival. */
export interface Tactics {
  /** What it says to one of the game's events, if anything. */
  remark?(situation: Situation, event: TableEvent): Command | null;
  /** What to do other than roll: deal with a failure, or answer the foe's move. */
  respond?(situation: Situation): Command | null;
  /** Its own turn, given the roll that it would make. Null waits for the foe. */
  takeTurn?(situation: Situation, roll: Extract<Command, { type: 'roll.make' }>): Command | null;
}
