import type { Ruleset } from '@plot-armor/referee';
import type { Belongings } from '../files/belongings';
import { deck } from './childrens-card-games/belongings';
import { noDeck } from './shadows-and-friendship/belongings';

/** A game whose characters are only their sheets needs no line here. */
export const belongings: Partial<Record<Ruleset, Belongings>> = {
  'childrens-card-games': deck,
  'shadows-and-friendship': noDeck,
};

export type BelongingFields = ReturnType<typeof deck.of>;
