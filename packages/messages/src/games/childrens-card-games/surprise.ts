import { styles, type CardGamesSheet, type CardInput, type Lines } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import type { Locale } from '../../../generated/runtime.js';
import { temperamentLines } from '../../cast/lines';
import { picking, sayIn } from '../game';

/**
 * The words have the theme on their first row, then a row for each card with its name, its text and any trigger, and
 * then what the deck's duelist says with a move.
 */
const DECKS = [
  { words: m.rival_deck_1, emblems: ['socks', 'washing-machine', 't-shirt', 'clothesline'] },
  { words: m.rival_deck_2, emblems: ['quill-ink', 'pirate-captain', 'open-treasure-chest', 'scales'] },
  { words: m.rival_deck_3, emblems: ['dove', 'crown', 'bread', 'falling-blob'] },
  { words: m.rival_deck_4, emblems: ['jellyfish', 'angler-fish', 'microphone', 'big-wave'] },
  { words: m.rival_deck_5, emblems: ['back-pain', 'cape', 'rocking-chair', 'domino-mask'] },
  { words: m.rival_deck_6, emblems: ['butter-toast', 'fried-eggs', 'alarm-clock', 'milk-carton'] },
  { words: m.rival_deck_7, emblems: ['berry-bush', 'gardening-shears', 'fertilizer-bag', 'rake'] },
  { words: m.rival_deck_8, emblems: ['turnstile', 'subway-train', 'meeple-group', 'traffic-lights-red'] },
  { words: m.rival_deck_9, emblems: ['cat', 'bastet', 'broken-pottery', 'paw-heart'] },
  { words: m.rival_deck_10, emblems: ['chess-pawn', 'top-hat', 'rule-book', 'table'] },
  { words: m.rival_deck_11, emblems: ['raining', 'tornado', 'sun-cloud', 'umbrella'] },
  { words: m.rival_deck_12, emblems: ['toothbrush', 'vampire-dracula', 'syringe', 'tooth'] },
];

const CARDS = [
  { kind: 'creature', copies: 4 },
  { kind: 'creature', copies: 1 },
  { kind: 'spell', copies: 3 },
  { kind: 'trap', copies: 2 },
] as const;

/** A whole sheet, with a small deck and lines on its theme. `random` gives numbers from 0 up to 1. */
export function cardGamesSurprise(
  locale: Locale,
  random: () => number,
  withDeck = true,
): { sheet: CardGamesSheet; cards: CardInput[]; lines: Lines } {
  const { pick, pickLine } = picking(locale, random);
  const { words, emblems } = pick(DECKS);
  const [deckTheme = '', ...rows] = words({ foe: '{foe}' }, { locale }).split('\n');
  const lines = temperamentLines(sayIn(locale), pick(styles));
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
    lines: withDeck ? { ...lines, move: [...rows.slice(CARDS.length), ...(lines.move ?? [])] } : lines,
    cards: (withDeck ? CARDS : []).map((card, index) => {
      const [name = '', text = '', trigger = ''] = rows[index]?.split(' | ') ?? [];
      return { ...card, name, text, trigger, emblem: emblems[index] };
    }),
  };
}
