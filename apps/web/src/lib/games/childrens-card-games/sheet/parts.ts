import { getLocale, injuryName, listText, m } from '@plot-armor/messages';
import { cardGamesSurprise } from '@plot-armor/messages/cast';
import { deckOf, inOrder, type CardGamesSheet } from '@plot-armor/referee';
import Deck from '../deck/Deck.svelte';
import type { SheetParts } from '$lib/room/game';
import Fields from './Fields.svelte';
import Relationships from './Relationships.svelte';
import Summary from './Summary.svelte';

export default {
  blank: {
    name: '',
    number: 5,
    shtick: '',
    deckTheme: '',
    specialties: { cardGames: '', bullshit: '', friendship: '' },
  },
  Fields,
  Summary,
  pages: [
    { value: 'deck', label: m.decks_deck, Page: Deck },
    { value: 'relationships', label: m.sheets_relationships, Page: Relationships },
  ],
  story: {
    types: ['offer.accepted'],
    concerns: (event, id) =>
      event.type === 'offer.accepted' &&
      event.offer.prizeOf !== undefined &&
      [event.offer.toId, event.offer.fromId].includes(id),
    lasting: ({ injuries }) =>
      injuries
        .filter(({ severity }) => severity !== 'minor')
        .map((injury) => ({
          seq: injury.id,
          text: m.memory_story_injury({ injury: injuryName(injury) }),
          quote: injury.note,
        })),
  },
  tags: ({ deckTheme }: CardGamesSheet) => [deckTheme],
  surprise({ own = {} }) {
    // The deck and its lines would not fit a theme of someone's own.
    return cardGamesSurprise(getLocale(), Math.random, !('deckTheme' in own));
  },
  walkOn(name) {
    const specialty = m.walk_on_specialty();
    return {
      name,
      number: 5,
      shtick: m.walk_on_shtick(),
      deckTheme: m.walk_on_theme(),
      specialties: { cardGames: specialty, bullshit: specialty, friendship: specialty },
    };
  },
  belongings: (view, characterId) => ({
    cards: deckOf(view, characterId).map(({ id, seq, characterId, source, revealed, ...card }) => card),
    relationships: inOrder(view.relationships)
      .filter((tie) => tie.characterId === characterId)
      .map(({ kind, text, toId, toName, secret }) => ({
        kind,
        text,
        secret,
        toName: view.characters[toId ?? '']?.name ?? toName,
      })),
  }),
  retiring(view, { id, name }) {
    const cards = Object.values(view.offers).flatMap(({ toId, card }) => (toId === id ? card.name : []));
    return cards.length > 0 ? [m.decks_retire_offers({ name, cards: listText(cards) })] : [];
  },
} satisfies SheetParts;
