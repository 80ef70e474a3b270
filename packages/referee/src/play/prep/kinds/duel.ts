import { limits } from '../../../engine/limits';
import { hindrances } from '../../characters/hindrances';
import { runningDuels } from '../../duel/queries';
import { renamed, type PlanFields, type PlanKind, type PlanOf } from './kind';

const fields = (({ z, fields, character, stakes, track }) => ({
  /** The challenger's side, then the defender's, each with its captain first. An empty side is open. */
  sides: z.tuple([z.array(character).max(limits.team), z.array(character).max(limits.team)]),
  /** Marks a side that is open although it names someone. Whoever steps up leads it. */
  openSides: z.tuple([z.boolean(), z.boolean()]).optional(),
  stakes,
  track: track.optional(),
  autopilot: z.boolean().optional(),
  music: fields.music.nullish(),
})) satisfies PlanFields;

type Duel = PlanOf<'duel', typeof fields>;

function isOpen({ sides, openSides }: Duel, side: 0 | 1): boolean {
  const { length } = sides[side];
  return length === 0 || (openSides?.[side] === true && length < limits.team);
}

export const duel: PlanKind<Duel, typeof fields> = {
  fields,
  cast: ({ sides }) => sides.flat(),
  blockedBy: hindrances,
  obstacle: (view) => (runningDuels(view).length >= limits.duels ? { code: 'too_many_duels' } : null),
  openPlaces: (plan) =>
    ([0, 1] as const)
      .filter((side) => isOpen(plan, side))
      .map((side) => ({ min: 1, max: limits.team - plan.sides[side].length, side })),
  go(plan, { id, stepUp, entrances }) {
    const { sides, stakes, track, autopilot, music } = plan;
    const [challenger = '', ...left] = [...(isOpen(plan, 0) ? stepUp[0]! : []), ...sides[0]];
    const [defender = '', ...right] = [...(isOpen(plan, 1) ? stepUp.at(-1)! : []), ...sides[1]];
    const terms = { stakes, track, autopilot, music, alongside: true };
    return [
      ...entrances,
      { type: 'duel.start', id, duelists: [challenger, defender], partners: [left, right], ...terms },
    ];
  },
  recast({ openSides, ...plan }, { character }) {
    const sides: Duel['sides'] = [renamed(plan.sides[0], character), renamed(plan.sides[1], character)];
    const hasGap = (side: 0 | 1): boolean =>
      sides[side].length > 0 && (openSides?.[side] || sides[side].length < plan.sides[side].length);
    return { ...plan, sides, ...((hasGap(0) || hasGap(1)) && { openSides: [hasGap(0), hasGap(1)] }) };
  },
};
