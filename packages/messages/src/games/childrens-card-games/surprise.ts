import type { CardGamesSheet, CardInput } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import type { Locale } from '../../../generated/runtime.js';
import { picking } from '../picking';

/** Each has the theme on its first line, and then a line for each card: its name, its text and any trigger. */
const DECKS = [
  m.rival_deck_1,
  m.rival_deck_2,
  m.rival_deck_3,
  m.rival_deck_4,
  m.rival_deck_5,
  m.rival_deck_6,
  m.rival_deck_7,
  m.rival_deck_8,
  m.rival_deck_9,
  m.rival_deck_10,
  m.rival_deck_11,
  m.rival_deck_12,
];

const CARDS = [
  { kind: 'creature', copies: 4 },
  { kind: 'creature', copies: 1 },
  { kind: 'spell', copies: 3 },
  { kind: 'trap', copies: 2 },
] as const;

/** A whole sheet, and a small deck on its theme. `random` gives numbers from 0 up to 1. */
export function cardGamesSurprise(
  locale: Locale,
  random: () => number,
): { sheet: CardGamesSheet; cards: CardInput[] } {
  const { pick, pickLine } = picking(locale, random);
  const [deckTheme = '', ...lines] = pick(DECKS)({}, { locale }).split('\n');
  return {
    sheet: {
      name: m.rival_name(
        { given: pickLine(m.rival_given_names), family: pickLine(m.rival_family_names) },
        { locale },
      ),
      number: pick([2, 3, 4, 5, 6, 7, 8, 9]),
      shtick: pickLine(m.rival_shticks),
      deckTheme,
      specialties: {
        cardGames: pickLine(m.rival_card_games),
        bullshit: pickLine(m.rival_bullshit),
        friendship: pickLine(m.rival_friendship),
      },
    },
    cards: CARDS.map((card, index) => {
      const [name = '', text = '', trigger = ''] = lines[index]?.split(' | ') ?? [];
      return { ...card, name, text, trigger };
    }),
  };
}
