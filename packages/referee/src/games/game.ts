import type { z } from 'zod';
import type { Character, Sheet } from '../play/characters/events';
import type { Ensure } from '../engine/checker';
import type { CommandRule } from '../engine/command';
import type { Table } from '../engine/table';
import type { Duel, Duelists } from '../play/duel/queries';
import type { Span } from '../table/time/evolve';
import type { View } from '../view';
import type { GameRules } from './rules';

/** A game's part in deciding. */
export interface Game {
  rules: GameRules;
  sheet: z.ZodType<Sheet>;
  commands: Record<string, CommandRule>;
  /** Runs after every command, to settle what now settles by itself. */
  upkeep(table: Table): void;
  /** Gives a cheered duelist what D8's house rule promises. */
  help(table: Table, duelist: Character): void;
  /** Settles, heals and refreshes before a scene, episode or story ends. */
  beforeEnd?(table: Table, span: Span): void;
  /** The game's own invariants. */
  check(view: View, ensure: Ensure): void;
  /** The paths of whatever in a view only this game may hold. */
  traces(view: View): string[];
  isTitleDuel?(view: View, duelists: Duelists): boolean;
  afterDuel?(table: Table, duel: Duel, winner: string): void;
}
