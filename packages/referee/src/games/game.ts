import type { z } from 'zod';
import type { Ensure } from '../engine/checker';
import type { CommandRule, WithoutGm } from '../engine/command';
import type { Transaction } from '../engine/transaction';
import type { Character, Sheet } from '../play/characters/events';
import type { Duel } from '../play/duel/queries';
import type { Tactics } from '../show/autopilot/pilot';
import type { Span } from '../table/time/evolve';
import type { View } from '../view';
import type { GameRules } from './game-rules';

/** What is stored of a game: its sheet, its events, and the fields that it adds to shared shapes. */
export interface GameShapes {
  /** Every sheet has a name and a number. */
  sheet: z.ZodType<{ name: string; number: number }>;
  sheetChanges: z.ZodType;
  events?: Record<string, z.ZodRawShape>;
  houseRules?: z.ZodRawShape;
  character?: z.ZodRawShape;
  /** The fields of a character that its `character.created` states, and those that the GM can correct. */
  created?: z.ZodRawShape;
  corrected?: z.ZodRawShape;
  /** Of `character.entered`, of `roll.made`, of a failure that is pending, and of `duel.started`. */
  entered?: z.ZodRawShape;
  roll?: z.ZodRawShape;
  pending?: z.ZodRawShape;
  duelStarted?: z.ZodRawShape;
}

/** A game's part in deciding. */
export interface Game {
  rules: GameRules;
  sheet: z.ZodType<Sheet>;
  commands: Record<string, CommandRule>;
  /** T9: those of its GM's commands that a table with no GM still has. */
  withoutGm?: Record<string, WithoutGm>;
  /** Gives a cheered duelist what D8's house rule promises. `spent` is from a kept cheer. */
  help(tx: Transaction, duelist: Character, spent?: string): void;
  /** Whether something of the game's was made by the command with this id. */
  holdsId(view: View, id: string): boolean;
  /** Runs after every command, to settle what now settles by itself. */
  upkeep?(tx: Transaction): void;
  /** Accepts a character's pending failure, if it has one. */
  acceptPending?(tx: Transaction, characterId: string): void;
  /** Keeps what the undo that has just happened should not have taken back, or refuses it. */
  afterUndo?(tx: Transaction, before: View): void;
  /** Settles, heals and refreshes before a scene, episode or story ends. */
  beforeEnd?(tx: Transaction, span: Span): void;
  afterDuel?(tx: Transaction, duel: Duel, winner: string): void;
  /** D12: withdraws what `afterDuel` offered, as the result of that duel's match has been taken back. */
  afterTakeBack?(tx: Transaction, duelId: string): void;
  /** The game's own invariants. */
  check?(view: View, ensure: Ensure): void;
  /** The autopilot's moves, beyond a plain roll. */
  tactics?: Tactics;
}
