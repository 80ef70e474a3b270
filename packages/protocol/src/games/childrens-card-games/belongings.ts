import {
  type CardDraft,
  DECK_SIZE,
  deckOf,
  fitFault,
  inOrder,
  type InjuryDraft,
  limits,
  type Relationship,
  type RelationshipDraft,
  type View,
} from '@plot-armor/referee';
import { cardDraft, injuryDraft, relationshipDraft } from '@plot-armor/referee/server';
import { z } from 'zod';
import type { Belongings } from '../../files/belongings';

export interface Brought {
  cards: CardDraft[];
  injuries?: InjuryDraft[];
  relationships?: RelationshipDraft[];
}

export function tiesOf(view: View, characterId: string): Relationship[] {
  return inOrder(view.relationships).filter((tie) => tie.characterId === characterId);
}

/** By the name that the other character has today. */
export function byName(view: View, { kind, text, toId, toName, secret }: Relationship): RelationshipDraft {
  return { kind, text, toName: view.characters[toId ?? '']?.name ?? toName, secret };
}

/** A character's deck, injuries and relationships travel in its file. */
export const deck: Belongings<Brought> = {
  shape: {
    cards: z.array(cardDraft).max(DECK_SIZE).default([]),
    injuries: z.array(injuryDraft).max(limits.injuries).optional(),
    relationships: z.array(relationshipDraft).max(limits.relationships).optional(),
  },
  mostPictures: DECK_SIZE,
  of(view, characterId) {
    const injuries = (view.characters[characterId]?.injuries ?? [])
      .slice(-limits.injuries)
      .map(({ severity, kind, note }) => ({ severity, kind, note }));
    const relationships = tiesOf(view, characterId).map((tie) => byName(view, tie));
    return {
      cards: deckOf(view, characterId).map(({ name, kind, copies, text, trigger, picture, emblem }) => ({
        name,
        kind,
        copies,
        text,
        trigger,
        picture,
        ...(emblem && { emblem }),
      })),
      ...(injuries.length > 0 && { injuries }),
      ...(relationships.length > 0 && { relationships }),
    };
  },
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
