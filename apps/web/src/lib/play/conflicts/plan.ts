import type { NewCommand } from '@plot-armor/client';
import type { Character, Conflict, Contest, Stakes, Stat, View } from '@plot-armor/referee';
import { filled } from '$lib/play/roster/choices';

/** A conflict or a contest as its form holds it. A blank character is left to the form's suggestion. */
export interface ConflictPlan extends Stakes {
  kind: 'single' | Contest['kind'];
  characterId: string;
  /** Only when opposed. */
  rivalId: string;
  group: string[];
  sealed: boolean;
  stat: Stat | null;
}

export function newPlan(view: View, old?: Conflict): ConflictPlan {
  const stakes = old && (old.stakes ?? view.sealed[old.id]);
  return {
    kind: 'single',
    characterId: old?.characterId ?? '',
    rivalId: '',
    group: [],
    win: stakes?.win ?? '',
    lose: stakes?.lose ?? '',
    sealed: old?.stakes === null,
    stat: old?.stat ?? null,
  };
}

/** The plan with its characters named, as far as there are any to name. */
export function withCharacters(view: View, plan: ConflictPlan, among: Character[]): ConflictPlan {
  const [characterId = '', rivalId = ''] = filled(view, [plan.characterId, plan.rivalId], [among, among]);
  return { ...plan, characterId, rivalId };
}

/** Opens what is planned, or rewords the conflict that is given. */
export function conflictCommand(plan: ConflictPlan, conflictId?: string): NewCommand {
  const { kind, characterId, rivalId, group, win, lose, sealed, stat } = plan;
  const terms = { stakes: { win, lose, sealed }, stat };
  if (conflictId) return { type: 'conflict.reword', conflictId, ...terms };
  if (kind === 'single') return { type: 'conflict.open', characterId, ...terms };
  return {
    type: 'contest.open',
    kind,
    characters: kind === 'group' ? group : [characterId, rivalId],
    ...terms,
  };
}
