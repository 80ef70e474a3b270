import type { Ruleset } from '@plot-armor/referee';
import type { Belongings, Carrying } from '../files/belongings';
import { deck } from './childrens-card-games/belongings';
import { cardGamesCarrying } from './childrens-card-games/carrying';
import { noDeck } from './shadows-and-friendship/belongings';
import { shadowsCarrying } from './shadows-and-friendship/carrying';

/** A game whose characters are only their sheets needs no line here. */
export const belongings: Partial<Record<Ruleset, Belongings>> = {
  'childrens-card-games': deck,
  'shadows-and-friendship': noDeck,
};

export const carrying: Partial<Record<Ruleset, Carrying>> = {
  'childrens-card-games': cardGamesCarrying,
  'shadows-and-friendship': shadowsCarrying,
};

export type BelongingFields = ReturnType<typeof deck.of>;
