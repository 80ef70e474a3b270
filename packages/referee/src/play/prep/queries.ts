import { own } from '../../engine/records';
import type { View } from '../../view';
import { hindrancesOf, type Hindrance } from '../characters/hindrances';
import { conflict } from './kinds/conflict';
import { contest } from './kinds/contest';
import { duel } from './kinds/duel';
import { handout } from './kinds/handout';
import type { Obstacle, OpenPlace, PlanKind, PlanOf, Renaming } from './kinds/kind';
import { poll } from './kinds/poll';
import { scene } from './kinds/scene';
import { staged } from './kinds/staging';
import { tournament } from './kinds/tournament';

export type { FieldParts, Obstacle, Renaming } from './kinds/kind';
export type { Staging } from './kinds/staging';
export { isSceneUsed } from './kinds/scene';

/** What the GM can prepare. Characters may still be hidden, and nothing is checked against the table until Go. */
export const planKinds = {
  scene,
  duel: staged(duel),
  conflict: staged(conflict),
  contest: staged(contest),
  tournament: staged(tournament),
  handout: staged(handout),
  poll: staged(poll),
};

type Kinds = typeof planKinds;
export type Plan = { [Kind in keyof Kinds]: PlanOf<Kind, Kinds[Kind]['fields']> }[keyof Kinds];

export function kindOfPlan({ kind }: Plan): PlanKind<Plan> {
  return planKinds[kind];
}

/** The characters that a plan names. */
export function castOfPlan(plan: Plan): string[] {
  return kindOfPlan(plan).cast(plan);
}

/** A plan's open places, in order. Go asks who takes them. */
export function openPlacesOf(plan: Plan): OpenPlace[] {
  return kindOfPlan(plan).openPlaces(plan);
}

/** The plan with the ids or names of another table, or null if it cannot go there. */
export function recast(plan: Plan, character: Renaming, handout: Renaming): Plan | null {
  return kindOfPlan(plan).recast(plan, { character, handout });
}

/** What keeps a character out of a plan now. A hidden NPC has nothing in its way: Go brings it in. */
export function hindranceTo(view: View, plan: Plan, characterId: string): Hindrance | undefined {
  if (own(view.characters, characterId)?.hidden) return undefined;
  return hindrancesOf(view, characterId).find((each) => kindOfPlan(plan).blockedBy.includes(each));
}

/** Why a plan cannot run now, or null. */
export function obstacleTo(view: View, plan: Plan): Obstacle | null {
  for (const characterId of castOfPlan(plan)) {
    if (!own(view.characters, characterId)) return { code: 'missing' };
    const code = hindranceTo(view, plan, characterId);
    if (code) return { code, characterId };
  }
  return kindOfPlan(plan).obstacle?.(view, plan) ?? null;
}
