import type { Plan } from '@plot-armor/referee';
import type { Renaming } from '../belongings';
import type { AdventureItem } from './shape';

/** The plan with other ids or names. Whoever stays behind leaves an open place, and a lost handout leaves no plan. */
export function recast(plan: Plan, character: Renaming, handout: Renaming): Plan | null {
  const among = (ids: string[]): string[] => ids.flatMap((id) => character(id) ?? []);
  const isWhole = (ids: string[]): boolean => among(ids).length === ids.length;
  const side = (ids: string[]): string[] => (isWhole(ids) ? among(ids) : []);
  const opened = (ids: string[]): { open?: true } => (isWhole(ids) ? {} : { open: true });
  switch (plan.kind) {
    case 'scene':
      return { ...plan, present: among(plan.present) };
    case 'duel':
      return { ...plan, sides: [side(plan.sides[0]), side(plan.sides[1])] };
    case 'conflict':
      return { ...plan, characterId: (plan.characterId && character(plan.characterId)) ?? null };
    case 'contest':
      return { ...plan, characters: among(plan.characters), ...opened(plan.characters) };
    case 'tournament':
      return { ...plan, entrants: among(plan.entrants), ...opened(plan.entrants) };
    case 'handout': {
      const handoutId = handout(plan.handoutId);
      return handoutId ? { ...plan, handoutId } : null;
    }
  }
}

export function itemOf(plan: Plan, noted: Pick<AdventureItem, 'label' | 'notes'>): AdventureItem {
  if (plan.kind === 'handout') return { kind: plan.kind, handout: plan.handoutId, ...noted };
  if (plan.kind !== 'conflict') return { ...plan, ...noted };
  const { characterId: character, ...rest } = plan;
  return { ...rest, character, ...noted };
}

export function planOf({ label, notes, ...item }: AdventureItem): Plan {
  if (item.kind === 'handout') return { kind: item.kind, handoutId: item.handout };
  if (item.kind !== 'conflict') return item;
  const { character: characterId, ...rest } = item;
  return { ...rest, characterId };
}
