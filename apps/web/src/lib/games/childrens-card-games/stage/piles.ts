import { captainOf, type Duel, type Play } from '@plot-armor/referee';

export type Pile = 'field' | 'graveyard';

/** One side's cards in a pile, oldest first. */
export function pileOf(duel: Duel | null, pile: Pile, captainId: string): Play[] {
  return duel?.[pile].filter((play) => captainOf(duel, play.characterId) === captainId) ?? [];
}
