import type { View } from '@plot-armor/referee';

/** The colour of a character's side, for a duelist. */
export function sideOf({ duel }: View, characterId: string | undefined): string | undefined {
  return ['var(--challenger)', 'var(--defender)'][duel?.duelists.indexOf(characterId ?? '') ?? -1];
}
