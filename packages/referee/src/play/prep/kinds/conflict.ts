import type { PlanFields, PlanKind, PlanOf } from './kind';

const fields = (({ character, stakes, stat }) => ({
  /** Null leaves the place open. */
  characterId: character.nullable().default(null),
  stakes,
  stat: stat.nullable().default(null),
})) satisfies PlanFields;

export const conflict: PlanKind<PlanOf<'conflict', typeof fields>, typeof fields> = {
  fields,
  cast: ({ characterId }) => (characterId ? [characterId] : []),
  blockedBy: ['off_stage', 'dead', 'dueling', 'conflict_open'],
  openPlaces: ({ characterId }) => (characterId ? [] : [{ min: 1, max: 1 }]),
  go: ({ characterId, stakes, stat }, { id, stepUp, entrances }) => [
    ...entrances,
    { type: 'conflict.open', id, characterId: characterId ?? stepUp.flat()[0]!, stakes, stat },
  ],
  recast: (plan, { character }) => ({
    ...plan,
    characterId: (plan.characterId && character(plan.characterId)) ?? null,
  }),
};
