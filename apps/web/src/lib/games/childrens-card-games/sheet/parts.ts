import { m } from '@plot-armor/messages';
import type { CardGamesSheet } from '@plot-armor/referee';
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
  tags: ({ deckTheme }: CardGamesSheet) => [deckTheme],
} satisfies SheetParts;
