import type { Ruleset } from '@plot-armor/referee';
import type { Locale } from '../../generated/runtime.js';
import { casts } from '../games/parts';
import { type ReadyMade, sayIn } from '../games/game';

export * from '../games/parts';
export { type PracticeScript, type ReadyMade, sayIn } from '../games/game';
export * from './lines';

export function readyMades(ruleset: Ruleset, locale: Locale): ReadyMade[] {
  return casts[ruleset]?.(sayIn(locale)) ?? [];
}
