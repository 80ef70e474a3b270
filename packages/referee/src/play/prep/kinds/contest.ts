import { limits } from '../../../engine/limits';
import { contestKinds } from '../../contests/evolve';
import { conflict } from './conflict';
import { placeIn, renamed, type PlanFields, type PlanKind, type PlanOf } from './kind';

const fields = (({ z, character, stakes, stat }) => ({
  contest: z.enum(contestKinds),
  /** Those who step up come first, before these. In an opposed contest, `stakes.win` is the first one's win. */
  characters: z.array(character).max(limits.group).default([]),
  open: z.boolean().optional(),
  stakes,
  stat: stat.nullable().default(null),
})) satisfies PlanFields;

export const contest: PlanKind<PlanOf<'contest', typeof fields>, typeof fields> = {
  fields,
  cast: ({ characters }) => characters,
  blockedBy: conflict.blockedBy,
  openPlaces: ({ contest, characters, open }) =>
    placeIn(characters, open, 2, contest === 'opposed' ? 2 : limits.group),
  go: ({ contest, characters, stakes, stat }, { id, stepUp, entrances }) => [
    ...entrances,
    { type: 'contest.open', id, kind: contest, characters: [...stepUp.flat(), ...characters], stakes, stat },
  ],
  recast(plan, { character }) {
    const characters = renamed(plan.characters, character);
    if (characters.length === plan.characters.length) return { ...plan, characters };
    // Whoever steps up comes first, so a first one who is left alone moves to second place, and their stakes with them.
    const moves = plan.contest === 'opposed' && character(plan.characters[0]!) !== undefined;
    const stakes = moves ? { ...plan.stakes, win: plan.stakes.lose, lose: plan.stakes.win } : plan.stakes;
    return { ...plan, characters, open: true, stakes };
  },
};
