import type { CardInput } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import type { ReadyMade, Say } from '../game';

export const cardGamesCast = (say: Say): ReadyMade<{ cards: CardInput[] }>[] => [
  {
    key: 'prudence',
    pitch: say(m.ready_prudence_pitch),
    character: {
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
          kind: 'creature',
          copies: 4,
          text: say(m.ready_prudence_card_1_text),
        },
        {
          name: say(m.ready_prudence_card_2_name),
          kind: 'creature',
          copies: 1,
          text: say(m.ready_prudence_card_2_text),
        },
        {
          name: say(m.ready_prudence_card_3_name),
          kind: 'spell',
          copies: 3,
          text: say(m.ready_prudence_card_3_text),
        },
        {
          name: say(m.ready_prudence_card_4_name),
          kind: 'spell',
          copies: 2,
          text: say(m.ready_prudence_card_4_text),
        },
        {
          name: say(m.ready_prudence_card_5_name),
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
          kind: 'creature',
          copies: 1,
          text: say(m.ready_blaze_card_1_text),
        },
        {
          name: say(m.ready_blaze_card_2_name),
          kind: 'creature',
          copies: 4,
          text: say(m.ready_blaze_card_2_text),
        },
        {
          name: say(m.ready_blaze_card_3_name),
          kind: 'creature',
          copies: 3,
          text: say(m.ready_blaze_card_3_text),
        },
        {
          name: say(m.ready_blaze_card_4_name),
          kind: 'spell',
          copies: 3,
          text: say(m.ready_blaze_card_4_text),
        },
        {
          name: say(m.ready_blaze_card_5_name),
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
          kind: 'creature',
          copies: 1,
          text: say(m.ready_granny_card_1_text),
        },
        {
          name: say(m.ready_granny_card_2_name),
          kind: 'creature',
          copies: 4,
          text: say(m.ready_granny_card_2_text),
        },
        {
          name: say(m.ready_granny_card_3_name),
          kind: 'spell',
          copies: 2,
          text: say(m.ready_granny_card_3_text),
        },
        {
          name: say(m.ready_granny_card_4_name),
          kind: 'spell',
          copies: 3,
          text: say(m.ready_granny_card_4_text),
        },
        {
          name: say(m.ready_granny_card_5_name),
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
          kind: 'creature',
          copies: 4,
          text: say(m.ready_mortimer_card_1_text),
        },
        {
          name: say(m.ready_mortimer_card_2_name),
          kind: 'creature',
          copies: 1,
          text: say(m.ready_mortimer_card_2_text),
        },
        {
          name: say(m.ready_mortimer_card_3_name),
          kind: 'creature',
          copies: 3,
          text: say(m.ready_mortimer_card_3_text),
        },
        {
          name: say(m.ready_mortimer_card_4_name),
          kind: 'spell',
          copies: 3,
          text: say(m.ready_mortimer_card_4_text),
        },
        {
          name: say(m.ready_mortimer_card_5_name),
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
          kind: 'creature',
          copies: 3,
          text: say(m.ready_sterling_card_1_text),
        },
        {
          name: say(m.ready_sterling_card_2_name),
          kind: 'creature',
          copies: 4,
          text: say(m.ready_sterling_card_2_text),
        },
        {
          name: say(m.ready_sterling_card_3_name),
          kind: 'spell',
          copies: 2,
          text: say(m.ready_sterling_card_3_text),
        },
        {
          name: say(m.ready_sterling_card_4_name),
          kind: 'spell',
          copies: 2,
          text: say(m.ready_sterling_card_4_text),
        },
        {
          name: say(m.ready_sterling_card_5_name),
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
          kind: 'creature',
          copies: 1,
          text: say(m.ready_raccoons_card_1_text),
        },
        {
          name: say(m.ready_raccoons_card_2_name),
          kind: 'creature',
          copies: 4,
          text: say(m.ready_raccoons_card_2_text),
        },
        {
          name: say(m.ready_raccoons_card_3_name),
          kind: 'spell',
          copies: 3,
          text: say(m.ready_raccoons_card_3_text),
        },
        {
          name: say(m.ready_raccoons_card_4_name),
          kind: 'spell',
          copies: 2,
          text: say(m.ready_raccoons_card_4_text),
        },
        {
          name: say(m.ready_raccoons_card_5_name),
          kind: 'trap',
          copies: 3,
          trigger: say(m.ready_raccoons_card_5_trigger),
          text: say(m.ready_raccoons_card_5_text),
        },
      ],
    },
  },
];
