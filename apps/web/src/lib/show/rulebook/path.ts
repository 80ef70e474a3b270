import type { Ruleset } from '@plot-armor/referee';

export function rulesPath(ruleset: Ruleset, tvEdit = false): string {
  return `/rules/${ruleset}${tvEdit ? '?tv=1' : ''}`;
}
