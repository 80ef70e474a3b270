import { characterName, faultText, listText, m } from '@plot-armor/messages';
import {
  castOfPlan,
  limits,
  openPlacesOf,
  type Obstacle,
  type Plan,
  type Prepared,
  type View,
} from '@plot-armor/referee';
import type { FormKind } from './item-form';

const KIND_NAMES: Record<Plan['kind'], () => string> = {
  scene: m.prep_scene,
  duel: m.prep_duel,
  conflict: m.prep_conflict,
  contest: m.prep_contest,
  tournament: m.prep_tournament,
  handout: m.prep_handout,
  poll: m.audience_poll,
};

export const kindName = (kind: Plan['kind']): string => KIND_NAMES[kind]();

export const formName = (kind: FormKind): string =>
  kind === 'conflict' ? m.prep_conflict_or_contest() : kindName(kind);

export function castText(view: View, characterIds: string[], open = characterIds.length === 0): string {
  const names = characterIds.map((id) => characterName(view, id) || m.prep_gone());
  return listText(open ? [m.prep_open(), ...names] : names);
}

/** The two who face each other, where the plan has two sides. */
export function sidesText(view: View, plan: Plan): [string, string] | null {
  if (plan.kind === 'duel') {
    const text = (side: 0 | 1): string =>
      castText(
        view,
        plan.sides[side],
        openPlacesOf(plan).some((place) => place.side === side),
      );
    return [text(0), text(1)];
  }
  if (plan.kind !== 'contest' || plan.contest !== 'opposed') return null;
  return [castText(view, plan.characters.slice(-2, -1)), castText(view, plan.characters.slice(-1))];
}

/** A plan in a few words. A scene may have none. */
export function planText(view: View, plan: Plan): string {
  const sides = sidesText(view, plan);
  if (sides) return m.gm_versus({ challenger: sides[0], defender: sides[1] });
  switch (plan.kind) {
    case 'scene':
    case 'tournament':
      return plan.title;
    case 'poll':
      return plan.question;
    case 'handout':
      return view.handouts[plan.handoutId]?.title ?? '';
    case 'duel':
    case 'conflict':
    case 'contest':
      return castText(view, castOfPlan(plan), openPlacesOf(plan).length > 0);
  }
}

export function itemTitle(view: View, { label, plan }: Prepared): string {
  return label || planText(view, plan) || kindName(plan.kind);
}

export function obstacleText(view: View, { code, characterId = '' }: Obstacle): string {
  if (code === 'missing') return m.prep_missing();
  if (code === 'tournament_running') return m.refusal_tournament_running();
  if (code === 'poll_open') return m.refusal_poll_open();
  return faultText({ code, values: { name: view.characters[characterId]?.name ?? '', max: limits.duels } });
}
