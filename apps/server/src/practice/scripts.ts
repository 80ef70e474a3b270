import type { Locale } from '@plot-armor/messages';
import { practiceScripts } from '@plot-armor/messages/cast';
import type { Ruleset } from '@plot-armor/referee';
import type { Voice } from '@plot-armor/referee/decide';

export const SCRIPTS = practiceScripts;

export function rivalVoice(ruleset: Ruleset, locale: Locale): Voice {
  return (cue, take, values) => {
    const lines = SCRIPTS[ruleset].lines[cue]?.(values, { locale }).split('\n') ?? [];
    return lines[take % lines.length] ?? '';
  };
}
