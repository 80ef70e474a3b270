import { type CardDraft, DECK_SIZE, deckOf, fitFault } from '@plot-armor/referee';
import { cardDraft } from '@plot-armor/referee/decide';
import { z } from 'zod';
import type { Belongings } from '../../files/belongings';

/** A character's deck travels in its file. */
export const deck: Belongings<{ cards: CardDraft[] }> = {
  shape: { cards: z.array(cardDraft).max(DECK_SIZE).default([]) },
  mostPictures: DECK_SIZE,
  of: (view, characterId) => ({
    cards: deckOf(view, characterId).map(({ name, kind, copies, text, trigger, picture }) => ({
      name,
      kind,
      copies,
      text,
      trigger,
      picture,
    })),
  }),
  faults({ cards }) {
    const held: CardDraft[] = [];
    return (Array.isArray(cards) ? cards.slice(0, DECK_SIZE) : []).flatMap((item, index) => {
      const card = cardDraft.safeParse(item).data;
      const fault = card && fitFault(held, card, `cards.${index}`);
      if (card && !fault) held.push(card);
      return fault ?? [];
    });
  },
};
