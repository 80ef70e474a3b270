import type { ShadowsSheet } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import { linesOf } from '../../cast/lines';
import type { PracticeScript, ReadyMade, Say } from '../game';

/** A sheet's cards, from their names on a line each and their emblems in the same order. */
export function namedCards(names: string, emblems: string[]): Pick<ShadowsSheet, 'cards' | 'emblems'> {
  const cards = names.split('\n');
  return { cards, emblems: emblems.map((emblem, index) => ({ card: cards[index] ?? '', emblem })) };
}

export const shadowsCast = (say: Say): ReadyMade[] => [
  {
    key: 'zenith',
    pitch: say(m.ready_zenith_pitch),
    character: {
      lines: linesOf(say, m.lines_zenith),
      // prettier-ignore
      look: {
        skin: 'sand', face: 'round', eyes: 'starry', eyeColor: 'orange', mouth: 'grin', mark: 'plaster',
        hair: 'star', hairColor: 'orange', streak: 'gold', outfit: 'jacket', outfitColor: 'blue',
        trimColor: 'white', holding: 'cards',
      },
      sheet: {
        name: say(m.ready_zenith_name),
        number: 2,
        style: 'zealous',
        role: 'plot-armored-protagonist',
        goal: 'meet-new-friends',
        outfit: say(m.ready_zenith_outfit),
        decks: [
          {
            name: say(m.ready_zenith_deck_name),
            playstyle: say(m.ready_zenith_playstyle),
          },
        ],
        duelDisk: say(m.ready_zenith_duel_disk),
        ...namedCards(say(m.ready_zenith_cards), ['mounted-knight', 'shaking-hands', 'meeple-king']),
        motorcycle: false,
      },
    },
  },
  {
    key: 'vendetta',
    pitch: say(m.ready_vendetta_pitch),
    character: {
      lines: linesOf(say, m.lines_vendetta),
      // prettier-ignore
      look: {
        build: 'slim', skin: 'pale', face: 'pointed', eyes: 'sharp', eyeColor: 'red', mouth: 'flat',
        mark: 'tired', hair: 'wild', hairColor: 'grey', streak: 'white', outfit: 'belts',
        outfitColor: 'white', trimColor: 'wine', extra: 'medal',
      },
      sheet: {
        name: say(m.ready_vendetta_name),
        number: 5,
        style: 'bitter',
        role: 'obsessive-rival',
        goal: 'defeat-your-enemies',
        outfit: say(m.ready_vendetta_outfit),
        decks: [
          {
            name: say(m.ready_vendetta_deck_name),
            playstyle: say(m.ready_vendetta_playstyle),
          },
        ],
        duelDisk: say(m.ready_vendetta_duel_disk),
        ...namedCards(say(m.ready_vendetta_cards), [
          'spiked-dragon-head',
          'notebook',
          'belt-buckles',
          'medal-skull',
        ]),
        motorcycle: true,
      },
    },
  },
  {
    key: 'snooze',
    pitch: say(m.ready_snooze_pitch),
    character: {
      lines: linesOf(say, m.lines_snooze),
      // prettier-ignore
      look: {
        age: 'adult', skin: 'bronze', eyes: 'sleepy', eyeColor: 'gold', mouth: 'flat', mark: 'tired',
        hair: 'bald', outfit: 'pajamas', outfitColor: 'sky', trimColor: 'blue', hat: 'headdress',
        extra: 'pendant',
      },
      sheet: {
        name: say(m.ready_snooze_name),
        number: 3,
        style: 'reluctant',
        role: 'ancient-spirit',
        goal: 'keep-having-fun',
        outfit: say(m.ready_snooze_outfit),
        decks: [
          {
            name: say(m.ready_snooze_deck_name),
            playstyle: say(m.ready_snooze_playstyle),
          },
        ],
        duelDisk: say(m.ready_snooze_duel_disk),
        ...namedCards(say(m.ready_snooze_cards), ['alarm-clock', 'pillow', 'egyptian-sphinx']),
        motorcycle: false,
      },
    },
  },
  {
    key: 'encore',
    pitch: say(m.ready_encore_pitch),
    character: {
      lines: linesOf(say, m.lines_encore),
      // prettier-ignore
      look: {
        age: 'adult', skin: 'brown', face: 'pointed', eyes: 'lashes', eyeColor: 'gold', mouth: 'lipstick',
        hair: 'drills', hairColor: 'purple', streak: 'pink', outfit: 'gown', outfitColor: 'red',
        trimColor: 'wine', extra: 'pearls', holding: 'rose',
      },
      sheet: {
        name: say(m.ready_encore_name),
        number: 4,
        style: 'flamboyant',
        role: 'plot-armored-villain',
        goal: 'world-domination',
        outfit: say(m.ready_encore_outfit),
        decks: [
          {
            name: say(m.ready_encore_deck_name),
            playstyle: say(m.ready_encore_playstyle),
          },
        ],
        duelDisk: say(m.ready_encore_duel_disk),
        ...namedCards(say(m.ready_encore_cards), [
          'sing',
          'tuba',
          'lit-candelabra',
          'theater-curtains',
          'rolling-suitcase',
        ]),
        motorcycle: false,
      },
    },
  },
  {
    key: 'footnote',
    pitch: say(m.ready_footnote_pitch),
    character: {
      lines: linesOf(say, m.lines_footnote),
      // prettier-ignore
      look: {
        build: 'slim', face: 'round', eyeColor: 'green', mark: 'freckles', hair: 'braids',
        hairColor: 'brown', streak: 'gold', outfit: 'cardigan', outfitColor: 'grey', trimColor: 'navy',
        eyewear: 'roundGlasses', holding: 'book',
      },
      sheet: {
        name: say(m.ready_footnote_name),
        number: 2,
        style: 'noble',
        role: 'sidelined-sidekick',
        goal: 'be-exceptional',
        outfit: say(m.ready_footnote_outfit),
        decks: [
          {
            name: say(m.ready_footnote_deck_name),
            playstyle: say(m.ready_footnote_playstyle),
          },
        ],
        duelDisk: say(m.ready_footnote_duel_disk),
        ...namedCards(say(m.ready_footnote_cards), ['person', 'talk', 'drama-masks']),
        motorcycle: false,
      },
    },
  },
  {
    key: 'detour',
    pitch: say(m.ready_detour_pitch),
    character: {
      lines: linesOf(say, m.lines_detour),
      // prettier-ignore
      look: {
        age: 'adult', build: 'broad', skin: 'deep', face: 'square', eyes: 'sharp', mouth: 'flat',
        mark: 'moustache', hairColor: 'black', outfit: 'uniform', outfitColor: 'blue', trimColor: 'gold',
        hat: 'peakedCap', eyewear: 'shades', extra: 'whistle',
      },
      sheet: {
        name: say(m.ready_detour_name),
        number: 4,
        style: 'composed',
        role: 'wildcard-antagonist',
        goal: 'solve-weird-occult-mysteries',
        outfit: say(m.ready_detour_outfit),
        decks: [
          {
            name: say(m.ready_detour_deck_name),
            playstyle: say(m.ready_detour_playstyle),
          },
        ],
        duelDisk: say(m.ready_detour_duel_disk),
        ...namedCards(say(m.ready_detour_cards), ['traffic-cone', 'mountain-road', 'id-card']),
        motorcycle: true,
      },
    },
  },
];

export const shadowsPractice: PracticeScript = {
  cast: ['vendetta', 'encore'],
  win: m.practice_diva_win,
  lose: m.practice_diva_lose,
  lines: m.lines_diva,
};
