import type { Command, CommandOf } from '../../commands';
import type { TableEvent } from '../../events';
import type { Character, Pending } from '../../play/characters/events';
import type { Blanks } from '../../play/characters/lines';
import type { Duel } from '../../play/duel/queries';
import type { View } from '../../view';

/** The moments for which there are common lines. The last two are the Narrator's, in a practice room. */
export type Cue = 'opening' | 'move' | 'failure' | 'contest' | 'missed' | 'saved';

/** Gives the common lines for a cue, one to a row, with their blanks unfilled. */
export type Voice = (cue: Cue) => string;

/** What an autopilot knows when it chooses. */
export interface Pilot {
  /** What is public, and its own secrets. */
  view: View;
  self: Character;
  /** Counts its turns, from a start that differs each time. Choices that are a matter of taste follow it. */
  take: number;
  /** T11: a line that it has not said in this duel, if there is one left. */
  say(cue: Cue, names?: Blanks): string | undefined;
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
  /** Its own turn, given the roll that it would make without a card. */
  takeTurn?(situation: Situation, roll: Roll): Command;
  /** Answers a rival's move that has been told. */
  answer?(situation: Situation): Command;
  /** Deals with its failure, which would cost it so many boxes. */
  faceFailure?(pilot: Pilot, pending: Pending, boxes: number): Command;
  /** Answers what the game's `asked` lists it for. It gets the whole view, as a room's limits count every deck. */
  reply?(view: View, characterId: string): Command | null;
  /** What the practice room's Narrator says to one of the game's events, if anything. */
  remark?(situation: Situation, event: TableEvent): Command | null;
}

/** The choice that this take falls on. */
export function choose<Choice>({ take }: Pilot, choices: readonly Choice[]): Choice | undefined {
  return choices[take % choices.length];
}
