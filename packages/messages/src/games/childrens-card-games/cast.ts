import type { CardInput } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import { linesOf } from '../../cast/lines';
import type { PracticeScript, ReadyMade, Say } from '../game';

export const cardGamesCast = (say: Say): ReadyMade<{ cards: CardInput[] }>[] => [
  {
    key: 'prudence',
    pitch: say(m.ready_prudence_pitch),
    character: {
      lines: linesOf(say, m.lines_prudence),
      // prettier-ignore
      look: {
        build: 'slim', skin: 'sand', face: 'pointed', eyes: 'sharp', eyeColor: 'blue', mouth: 'flat',
        hair: 'bob', hairColor: 'navy', outfit: 'sailor', outfitColor: 'blue', trimColor: 'red',
        eyewear: 'glasses', extra: 'whistle', holding: 'book',
      },
      sheet: {
        name: say(m.ready_prudence_name),
        number: 2,
        shtick: say(m.ready_prudence_shtick),
        deckTheme: say(m.ready_prudence_deck_theme),
        specialties: {
          cardGames: say(m.ready_prudence_specialty_card_games),
          bullshit: say(m.ready_prudence_specialty_bullshit),
          friendship: say(m.ready_prudence_specialty_friendship),
        },
      },
      cards: [
        {
          name: say(m.ready_prudence_card_1_name),
          emblem: 'rock-golem',
          kind: 'creature',
          copies: 4,
          text: say(m.ready_prudence_card_1_text),
        },
        {
          name: say(m.ready_prudence_card_2_name),
          emblem: 'hydra',
          kind: 'creature',
          copies: 1,
          text: say(m.ready_prudence_card_2_text),
        },
        {
          name: say(m.ready_prudence_card_3_name),
          emblem: 'stamper',
          kind: 'spell',
          copies: 3,
          text: say(m.ready_prudence_card_3_text),
        },
        {
          name: say(m.ready_prudence_card_4_name),
          emblem: 'ringing-alarm',
          kind: 'spell',
          copies: 2,
          text: say(m.ready_prudence_card_4_text),
        },
        {
          name: say(m.ready_prudence_card_5_name),
          emblem: 'window-bars',
          kind: 'trap',
          copies: 3,
          trigger: say(m.ready_prudence_card_5_trigger),
          text: say(m.ready_prudence_card_5_text),
        },
      ],
    },
  },
  {
    key: 'blaze',
    pitch: say(m.ready_blaze_pitch),
    character: {
      lines: linesOf(say, m.lines_blaze),
      // prettier-ignore
      look: {
        build: 'broad', skin: 'tan', face: 'square', eyeColor: 'orange', mouth: 'shout', mark: 'plaster',
        hair: 'flame', hairColor: 'red', streak: 'gold', outfit: 'apron', outfitColor: 'orange',
        trimColor: 'white', hat: 'headband', holding: 'noodles',
      },
      sheet: {
        name: say(m.ready_blaze_name),
        number: 3,
        shtick: say(m.ready_blaze_shtick),
        deckTheme: say(m.ready_blaze_deck_theme),
        specialties: {
          cardGames: say(m.ready_blaze_specialty_card_games),
          bullshit: say(m.ready_blaze_specialty_bullshit),
          friendship: say(m.ready_blaze_specialty_friendship),
        },
      },
      cards: [
        {
          name: say(m.ready_blaze_card_1_name),
          emblem: 'sea-dragon',
          kind: 'creature',
          copies: 1,
          text: say(m.ready_blaze_card_1_text),
        },
        {
          name: say(m.ready_blaze_card_2_name),
          emblem: 'dumpling-bao',
          kind: 'creature',
          copies: 4,
          text: say(m.ready_blaze_card_2_text),
        },
        {
          name: say(m.ready_blaze_card_3_name),
          emblem: 'oden',
          kind: 'creature',
          copies: 3,
          text: say(m.ready_blaze_card_3_text),
        },
        {
          name: say(m.ready_blaze_card_4_name),
          emblem: 'chili-pepper',
          kind: 'spell',
          copies: 3,
          text: say(m.ready_blaze_card_4_text),
        },
        {
          name: say(m.ready_blaze_card_5_name),
          emblem: 'hanging-sign',
          kind: 'trap',
          copies: 2,
          trigger: say(m.ready_blaze_card_5_trigger),
          text: say(m.ready_blaze_card_5_text),
        },
      ],
    },
  },
  {
    key: 'granny',
    pitch: say(m.ready_granny_pitch),
    character: {
      lines: linesOf(say, m.lines_granny),
      // prettier-ignore
      look: {
        age: 'old', build: 'slim', skin: 'bronze', face: 'round', eyes: 'closed', mouth: 'smirk',
        mark: 'blush', hair: 'bun', hairColor: 'white', streak: 'grey', outfit: 'cardigan',
        outfitColor: 'purple', trimColor: 'pink', eyewear: 'roundGlasses', extra: 'pearls',
        holding: 'knitting',
      },
      sheet: {
        name: say(m.ready_granny_name),
        number: 5,
        shtick: say(m.ready_granny_shtick),
        deckTheme: say(m.ready_granny_deck_theme),
        specialties: {
          cardGames: say(m.ready_granny_specialty_card_games),
          bullshit: say(m.ready_granny_specialty_bullshit),
          friendship: say(m.ready_granny_specialty_friendship),
        },
      },
      cards: [
        {
          name: say(m.ready_granny_card_1_name),
          emblem: 'giant-squid',
          kind: 'creature',
          copies: 1,
          text: say(m.ready_granny_card_1_text),
        },
        {
          name: say(m.ready_granny_card_2_name),
          emblem: 'wolf-head',
          kind: 'creature',
          copies: 4,
          text: say(m.ready_granny_card_2_text),
        },
        {
          name: say(m.ready_granny_card_3_name),
          emblem: 'rocking-chair',
          kind: 'spell',
          copies: 2,
          text: say(m.ready_granny_card_3_text),
        },
        {
          name: say(m.ready_granny_card_4_name),
          emblem: 'sewing-string',
          kind: 'spell',
          copies: 3,
          text: say(m.ready_granny_card_4_text),
        },
        {
          name: say(m.ready_granny_card_5_name),
          emblem: 'broken-heart',
          kind: 'trap',
          copies: 3,
          trigger: say(m.ready_granny_card_5_trigger),
          text: say(m.ready_granny_card_5_text),
        },
      ],
    },
  },
  {
    key: 'mortimer',
    pitch: say(m.ready_mortimer_pitch),
    character: {
      lines: linesOf(say, m.lines_mortimer),
      // prettier-ignore
      look: {
        age: 'child', build: 'slim', skin: 'pale', eyes: 'sleepy', eyeColor: 'purple', mouth: 'flat',
        mark: 'tired', hair: 'curtain', hairColor: 'black', streak: 'grey', outfit: 'hoodie',
        outfitColor: 'green', trimColor: 'white', extra: 'shadow',
      },
      sheet: {
        name: say(m.ready_mortimer_name),
        number: 6,
        shtick: say(m.ready_mortimer_shtick),
        deckTheme: say(m.ready_mortimer_deck_theme),
        specialties: {
          cardGames: say(m.ready_mortimer_specialty_card_games),
          bullshit: say(m.ready_mortimer_specialty_bullshit),
          friendship: say(m.ready_mortimer_specialty_friendship),
        },
      },
      cards: [
        {
          name: say(m.ready_mortimer_card_1_name),
          emblem: 'skeleton',
          kind: 'creature',
          copies: 4,
          text: say(m.ready_mortimer_card_1_text),
        },
        {
          name: say(m.ready_mortimer_card_2_name),
          emblem: 'overlord-helm',
          kind: 'creature',
          copies: 1,
          text: say(m.ready_mortimer_card_2_text),
        },
        {
          name: say(m.ready_mortimer_card_3_name),
          emblem: 'ghost',
          kind: 'creature',
          copies: 3,
          text: say(m.ready_mortimer_card_3_text),
        },
        {
          name: say(m.ready_mortimer_card_4_name),
          emblem: 'alarm-clock',
          kind: 'spell',
          copies: 3,
          text: say(m.ready_mortimer_card_4_text),
        },
        {
          name: say(m.ready_mortimer_card_5_name),
          emblem: 'mute',
          kind: 'trap',
          copies: 2,
          trigger: say(m.ready_mortimer_card_5_trigger),
          text: say(m.ready_mortimer_card_5_text),
        },
      ],
    },
  },
  {
    key: 'sterling',
    pitch: say(m.ready_sterling_pitch),
    character: {
      lines: linesOf(say, m.lines_sterling),
      // prettier-ignore
      look: {
        face: 'pointed', eyes: 'sharp', eyeColor: 'sky', mouth: 'smirk', hair: 'swept', hairColor: 'gold',
        streak: 'white', outfit: 'coat', outfitColor: 'white', trimColor: 'blue', holding: 'money',
      },
      sheet: {
        name: say(m.ready_sterling_name),
        number: 8,
        shtick: say(m.ready_sterling_shtick),
        deckTheme: say(m.ready_sterling_deck_theme),
        specialties: {
          cardGames: say(m.ready_sterling_specialty_card_games),
          bullshit: say(m.ready_sterling_specialty_bullshit),
          friendship: say(m.ready_sterling_specialty_friendship),
        },
      },
      cards: [
        {
          name: say(m.ready_sterling_card_1_name),
          emblem: 'wyvern',
          kind: 'creature',
          copies: 3,
          text: say(m.ready_sterling_card_1_text),
        },
        {
          name: say(m.ready_sterling_card_2_name),
          emblem: 'coffee-cup',
          kind: 'creature',
          copies: 4,
          text: say(m.ready_sterling_card_2_text),
        },
        {
          name: say(m.ready_sterling_card_3_name),
          emblem: 'take-my-money',
          kind: 'spell',
          copies: 2,
          text: say(m.ready_sterling_card_3_text),
        },
        {
          name: say(m.ready_sterling_card_4_name),
          emblem: 'helicopter',
          kind: 'spell',
          copies: 2,
          text: say(m.ready_sterling_card_4_text),
        },
        {
          name: say(m.ready_sterling_card_5_name),
          emblem: 'parachute',
          kind: 'trap',
          copies: 3,
          trigger: say(m.ready_sterling_card_5_trigger),
          text: say(m.ready_sterling_card_5_text),
        },
      ],
    },
  },
  {
    key: 'raccoons',
    pitch: say(m.ready_raccoons_pitch),
    character: {
      lines: linesOf(say, m.lines_raccoons),
      // prettier-ignore
      look: {
        kind: 'raccoons', build: 'broad', eyes: 'wide', mouth: 'grin', outfit: 'uniform',
        outfitColor: 'navy', trimColor: 'gold',
      },
      sheet: {
        name: say(m.ready_raccoons_name),
        number: 9,
        shtick: say(m.ready_raccoons_shtick),
        deckTheme: say(m.ready_raccoons_deck_theme),
        specialties: {
          cardGames: say(m.ready_raccoons_specialty_card_games),
          bullshit: say(m.ready_raccoons_specialty_bullshit),
          friendship: say(m.ready_raccoons_specialty_friendship),
        },
      },
      cards: [
        {
          name: say(m.ready_raccoons_card_1_name),
          emblem: 'trash-can',
          kind: 'creature',
          copies: 1,
          text: say(m.ready_raccoons_card_1_text),
        },
        {
          name: say(m.ready_raccoons_card_2_name),
          emblem: 'sandwich',
          kind: 'creature',
          copies: 4,
          text: say(m.ready_raccoons_card_2_text),
        },
        {
          name: say(m.ready_raccoons_card_3_name),
          emblem: 'id-card',
          kind: 'spell',
          copies: 3,
          text: say(m.ready_raccoons_card_3_text),
        },
        {
          name: say(m.ready_raccoons_card_4_name),
          emblem: 'soap',
          kind: 'spell',
          copies: 2,
          text: say(m.ready_raccoons_card_4_text),
        },
        {
          name: say(m.ready_raccoons_card_5_name),
          emblem: 'raccoon-head',
          kind: 'trap',
          copies: 3,
          trigger: say(m.ready_raccoons_card_5_trigger),
          text: say(m.ready_raccoons_card_5_text),
        },
      ],
    },
  },
];

export const cardGamesPractice: PracticeScript = {
  cast: ['blaze', 'sterling'],
  win: m.practice_tycoon_win,
  lose: m.practice_tycoon_lose,
  lines: m.lines_tycoon,
};
