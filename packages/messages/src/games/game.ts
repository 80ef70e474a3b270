import type { EventOf, Lines, Look, Settings, Sheet, Stat } from '@plot-armor/referee';
import type { Locale } from '../../generated/runtime.js';
import type { Draft, LogContext, Writers } from '../log/writer';
import type { Message, Term } from '../voice';

/**
 * What every game must word. The home page loads it, so the long parts that a game may add (`GameLog`, `Cast`
 * and `PracticeScript`) are kept out of it.
 */
export interface GameText {
  name: Term;
  /** The game's word for a run of episodes, with its number. */
  story: Message<{ number: number }>;
  stats: Partial<Record<Stat, Term>>;
  /** The house rules that only this game has. */
  houseRules?: Partial<Record<keyof Settings, Term>>;
  /** What the dice showed and what that comes to, for the end of a roll's line. */
  rollResult(roll: EventOf<'roll.made'>, reader: LogContext): string;
}

/** The lines of a game's own events, and what its own fields add to the lines of shared events. */
export interface GameLog {
  writers: Partial<Writers>;
  /** What replaces parts of a roll's usual line, which is made of `words`. */
  roll?(
    roll: EventOf<'roll.made'>,
    words: { name: string; stat: string; result: string },
    reader: LogContext,
  ): Partial<Draft>;
  /** The message that replaces the usual one when a duel starts. */
  duelStart?(duel: EventOf<'duel.started'>): Message<{ challenger: string; defender: string }> | undefined;
  /** Why one of two successes won a contest. `more` is the winner's margin, and `less` the loser's. */
  contestMargin?: Message<{ winner: string; more: number; less: number }>;
  /** A phrase for each field that the GM corrected. */
  corrections?(event: EventOf<'character.corrected'>, reader: LogContext): (string | false | undefined)[];
}

export interface ReadyMade<GameFields = unknown> {
  /** The same in every language. */
  key: string;
  pitch: string;
  /** The fields of `character.create`. */
  character: { sheet: Sheet; look: Look; lines: Lines } & GameFields;
}

/** Gives a message in the reader's language. */
export type Say = (text: Term) => string;

export function sayIn(locale: Locale): Say {
  return (text) => text({}, { locale });
}

/** All of an NPC's lines, as `linesOf` reads them. */
export type LinesMessage = Message<{ card: string; foe: string }>;

export type Cast = (say: Say) => ReadyMade[];

/** The rivals whom a lone player faces in turn. */
export interface LadderScript {
  /** By a ready-made's key, in order, with the boss last: the player's stakes. */
  rungs: Record<string, Record<'win' | 'lose', Term>>;
  /** Nobody can pick the boss to play. */
  boss(say: Say): ReadyMade<object>;
}

export interface PracticeScript {
  /** The keys of the ready-mades of the newcomer and of the rival. */
  cast: [string, string];
  win: Term;
  lose: Term;
  /** The rival has these in place of its ready-made's own. */
  lines: LinesMessage;
}

interface Picking {
  pick<T>(list: readonly T[]): T;
  /** From a message that has one choice to a line. */
  pickLine(choices: Term): string;
}

/** `random` gives numbers from 0 up to 1. */
export function picking(locale: Locale, random: () => number): Picking {
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)] as T;
  return { pick, pickLine: (choices) => pick(choices({}, { locale }).split('\n')) };
}
