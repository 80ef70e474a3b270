import { cardDraft } from '@plot-armor/referee/server';
import { z } from 'zod';
import type { Belongings } from '../../files/belongings';

/** The game has no decks, but its character files have the field. */
export const noDeck: Belongings<{ cards: never[] }> = {
  shape: { cards: z.array(cardDraft).max(0).default([]) },
  mostPictures: 0,
  of: () => ({ cards: [] }),
  faults: () => [],
};
