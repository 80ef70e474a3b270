import { limits } from '../../../engine/limits';
import type { PlanFields, PlanKind, PlanOf } from './kind';

const fields = (({ z, fields }) => ({
  question: fields.line(limits.phrase),
  options: z.array(fields.name).min(2).max(limits.pollOptions),
})) satisfies PlanFields;

export const poll: PlanKind<PlanOf<'poll', typeof fields>, typeof fields> = {
  fields,
  cast: () => [],
  blockedBy: [],
  obstacle: (view) => (view.poll?.counts === null ? { code: 'poll_open' } : null),
  openPlaces: () => [],
  go: ({ question, options }, { id }) => [{ type: 'poll.open', id, question, options }],
  recast: (plan) => plan,
};
