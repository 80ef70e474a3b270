import type { Character, View } from '@plot-armor/referee';
import type { Dialogue } from '$lib/room/dialogue.svelte';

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

/** The speaker has the light. Once their words are read, whoever has rolled since has it, and shows how it went. */
export function spotlightOf({ stage, contests }: View, { line, reading }: Dialogue): Spotlight {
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
  return { lit: reading ? speaker : roll.characterId, expressions };
}
