import { limits } from '../../engine/limits';
import { own } from '../../engine/records';
import type { View } from '../../view';
import { hindrances, hindrancesOf, type Hindrance } from '../characters/hindrances';
import { allDuels, runningDuels } from '../duel/queries';
import type { Plan } from './shapes';

/** The characters that a plan names. */
export function castOfPlan(plan: Plan): string[] {
  switch (plan.kind) {
    case 'scene':
      return plan.present;
    case 'duel':
      return plan.sides.flat();
    case 'conflict':
      return plan.characterId ? [plan.characterId] : [];
    case 'contest':
      return plan.characters;
    case 'tournament':
      return plan.entrants;
    case 'handout':
      return [];
  }
}

/** For each of a plan's open places, in order, how few and how many may step up. Go asks for them. */
export function openPlacesOf(plan: Plan): { min: number; max: number }[] {
  const named = castOfPlan(plan).length;
  const upTo = (least: number, most: number): { min: number; max: number }[] =>
    named < least || ('open' in plan && plan.open && named < most)
      ? [{ min: Math.max(0, least - named), max: most - named }]
      : [];
  switch (plan.kind) {
    case 'duel':
      return plan.sides.flatMap((side) => (side.length > 0 ? [] : { min: 1, max: limits.team }));
    case 'conflict':
      return upTo(1, 1);
    case 'contest':
      return upTo(2, plan.contest === 'opposed' ? 2 : limits.group);
    case 'tournament':
      return upTo(3, limits[plan.format]);
    default:
      return [];
  }
}

/** `missing` is a character or a handout that is gone. The other codes are those of a fault or a refusal. */
export interface Obstacle {
  code: Hindrance | 'missing' | 'too_many_duels' | 'tournament_running';
  characterId?: string;
}

const BLOCKING_HINDRANCES: Record<Plan['kind'], readonly Hindrance[]> = {
  scene: ['off_stage'],
  duel: hindrances,
  conflict: ['off_stage', 'dead', 'dueling', 'conflict_open'],
  contest: ['off_stage', 'dead', 'dueling', 'conflict_open'],
  tournament: ['off_stage', 'dead'],
  handout: [],
};

/** What keeps a character out of a plan now. A hidden NPC has nothing in its way: Go brings it in. */
export function hindranceTo(view: View, { kind }: Plan, characterId: string): Hindrance | undefined {
  if (own(view.characters, characterId)?.hidden) return undefined;
  return hindrancesOf(view, characterId).find((each) => BLOCKING_HINDRANCES[kind].includes(each));
}

/** Why a plan cannot run now, or null. */
export function obstacleTo(view: View, plan: Plan): Obstacle | null {
  for (const characterId of castOfPlan(plan)) {
    if (!own(view.characters, characterId)) return { code: 'missing' };
    const code = hindranceTo(view, plan, characterId);
    if (code) return { code, characterId };
  }
  if (plan.kind === 'handout' && !own(view.handouts, plan.handoutId)) return { code: 'missing' };
  if (plan.kind === 'duel' && runningDuels(view).length >= limits.duels) return { code: 'too_many_duels' };
  return plan.kind === 'tournament' && view.tournament?.over === false
    ? { code: 'tournament_running' }
    : null;
}

/** Whether anything has been made of this scene, so that Go on a prepared one ends it first. */
export function isSceneUsed(view: View): boolean {
  const { time, stage } = view;
  const hadDuel = allDuels(view).some(({ seq }) => seq > time.scene.since);
  return Boolean(time.scene.title || time.picture || stage.lines.length > 0 || stage.beat.roll || hadDuel);
}
