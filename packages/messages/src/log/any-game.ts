// The server's way to word an event. It loads the lines of every game, so no page imports it.
import type { Ruleset, TableEvent, View } from '@plot-armor/referee';
import type { Locale } from '../../generated/runtime.js';
import type { GameLog } from '../games/game';
import { gameLogs } from '../games/parts';
import { logLineOf } from './line';
import type { LogLine } from './writer';

const logs: Partial<Record<Ruleset, GameLog>> = gameLogs;

/** As `logLineOf`, in the game that the view names. It loads the lines of every game. */
export function logLine(event: TableEvent, view: View, locale?: Locale): LogLine | null {
  return logLineOf(logs[view.room.ruleset], event, view, locale);
}
