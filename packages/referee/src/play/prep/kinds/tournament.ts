import { limits } from '../../../engine/limits';
import { tournamentFormats } from '../../tournament/queries';
import { placeIn, renamed, type PlanFields, type PlanKind, type PlanOf } from './kind';

const fields = (({ z, fields, character }) => ({
  title: fields.line(limits.title),
  format: z.enum(tournamentFormats),
  /** Those who step up come first, before these. */
  entrants: z.array(character).max(limits.knockout).default([]),
  open: z.boolean().optional(),
  shuffle: z.boolean().optional(),
})) satisfies PlanFields;

export const tournament: PlanKind<PlanOf<'tournament', typeof fields>, typeof fields> = {
  fields,
  cast: ({ entrants }) => entrants,
  blockedBy: ['off_stage', 'dead'],
  obstacle: (view) => (view.tournament?.over === false ? { code: 'tournament_running' } : null),
  openPlaces: ({ format, entrants, open }) => placeIn(entrants, open, 3, limits[format]),
  go: ({ title, format, entrants, shuffle }, { id, stepUp, entrances }) => [
    ...entrances,
    { type: 'tournament.open', id, title, format, entrants: [...stepUp.flat(), ...entrants], shuffle },
  ],
  recast(plan, { character }) {
    const entrants = renamed(plan.entrants, character);
    return { ...plan, entrants, ...(entrants.length < plan.entrants.length && { open: true }) };
  },
};
