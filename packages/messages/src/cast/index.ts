import type { Ruleset } from '@plot-armor/referee';
import type { Locale } from '../../generated/runtime.js';
import { casts } from '../games/parts';
import type { ReadyMade } from '../games/game';

export * from '../games/parts';
export type { PracticeScript, ReadyMade } from '../games/game';

export function readyMades(ruleset: Ruleset, locale: Locale): ReadyMade[] {
  return casts[ruleset]?.((text) => text({}, { locale })) ?? [];
}
