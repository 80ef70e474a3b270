import { own } from '../../../engine/records';
import type { PlanFields, PlanKind, PlanOf } from './kind';

const fields = (({ handout }) => ({ handoutId: handout })) satisfies PlanFields;

export const handout: PlanKind<PlanOf<'handout', typeof fields>, typeof fields> = {
  fields,
  cast: () => [],
  blockedBy: [],
  obstacle: (view, { handoutId }) => (own(view.handouts, handoutId) ? null : { code: 'missing' }),
  openPlaces: () => [],
  go: ({ handoutId }, { id }) => [{ type: 'handout.reveal', id, handoutId }],
  recast(plan, rename) {
    const handoutId = rename.handout(plan.handoutId);
    return handoutId ? { ...plan, handoutId } : null;
  },
};
