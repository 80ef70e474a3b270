import type { Command, CommandOf } from '../../commands';
import type { TableEvent } from '../../events';
import type { Character, Pending } from '../../play/characters/events';
import type { Duel } from '../../play/duel/queries';
import type { View } from '../../view';

/** The moments at which any autopilot has words for its move. */
export type MoveCue =
  | 'opening'
  | 'level'
  | 'ahead'
  | 'behind'
  | 'final'
  | 'contest'
  | 'reroll'
  | 'card'
  | 'creature'
  | 'spell'
  | 'attack';

/** The practice rival also talks between moves. */
export type Cue = MoveCue | 'missed' | 'saved' | 'trapSprung' | 'won' | 'lost';

/** Gives a line for a cue. The same `take` gives the same line, and the next one another. */
export type Voice = (
  cue: Cue,
  take: number,
  values: { foe: string; card: string; who: string },
  speaker: string,
) => string;

/** What an autopilot knows when it chooses. */
export interface Pilot {
  /** What is public, and its own secrets. */
  view: View;
  self: Character;
  /** Counts its turns, from a start that differs each time. Choices that are a matter of taste follow it. */
  take: number;
  say(cue: Cue, about?: { card?: string; who?: string }): string;
}

/** An autopilot in a duel. */
export interface Situation extends Pilot {
  duel: Duel;
  /** How many turns it has had. */
  turns: number;
  /** Of its side, and of the other. */
  boxes: { own: number; rival: number };
}

export type Roll = CommandOf<'roll.make'>;

/** A game's part in the autopilot's play. */
export interface Tactics {
  /** Its own turn, given the roll that it would make. */
  takeTurn?(situation: Situation, roll: Roll): Command;
  /** Answers a rival's move that has been told. */
  answer?(situation: Situation): Command;
  /** Deals with its failure, which would cost it so many boxes. */
  faceFailure?(pilot: Pilot, pending: Pending, boxes: number): Command;
  /** Answers what the game's `asked` lists it for. It gets the whole view, as a room's limits count every deck. */
  reply?(view: View, characterId: string): Command | null;
  /** What the practice rival says to one of the game's events, if anything. */
  remark?(situation: Situation, event: TableEvent): Command | null;
}

/** The choice that this take falls on. */
export function choose<Choice>({ take }: Pilot, choices: readonly Choice[]): Choice | undefined {
  return choices[take % choices.length];
}

/** A turn's roll, with a line about a card before its own. */
export function announcing(line: string, { narration }: Roll): string {
  return `${line}\n${narration}`;
}
