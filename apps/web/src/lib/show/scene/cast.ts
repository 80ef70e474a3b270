import type { Character, Dialogue, View } from '@plot-armor/referee';

const MOST_STANDING = 14;

/** Who is lit, and the face that each character makes. */
export interface Spotlight {
  lit: string | null;
  expressions: Record<string, string | undefined>;
}

/** Those present, in the order in which they stepped on. Of too many, the latest stand, and whoever is lit. */
export function castOf(
  { stage, characters }: View,
  lit: string | null,
): { standing: Character[]; more: number } {
  const present = Object.entries(stage.cast)
    .sort(([, a], [, b]) => a - b)
    .flatMap(([id]) => characters[id] ?? []);
  const more = Math.max(0, present.length - MOST_STANDING);
  const unseen = present.filter(({ id }) => id !== lit).slice(0, more);
  return { standing: present.filter((character) => !unseen.includes(character)), more };
}

/** How far along the row of those present a character stands, from 0 to 1. */
export function placeOf(view: View, lit: string | null, characterId?: string | null): number | undefined {
  const { standing } = castOf(view, lit);
  const index = standing.findIndex(({ id }) => id === characterId);
  return index < 0 ? undefined : (index + 0.5) / standing.length;
}

/** The speaker has the light, until someone rolls. Rollers show how it went. */
export function spotlightOf({ stage, contests }: View, line: Dialogue | undefined): Spotlight {
  const speaker = line?.characterId ?? null;
  const { roll } = stage.beat;
  if (!roll || roll.seq < (line?.seq ?? 0))
    return { lit: speaker, expressions: speaker ? { [speaker]: line?.expression } : {} };

  const settled = stage.outcome?.event;
  const results = Object.values(contests).find(({ rolls }) => roll.characterId in rolls)?.results;
  const met = Object.entries({
    [roll.characterId]: { met: settled?.type === 'conflict.settled' ? settled.won : roll.successes > 0 },
    ...(results ?? stage.outcome?.results),
  });
  const expressions = Object.fromEntries(met.map(([id, { met }]) => [id, met ? 'happy' : 'sad']));
  if (roll.pending && stage.beat.after.length === 0) expressions[roll.characterId] = 'shocked';
  return { lit: roll.characterId, expressions };
}
