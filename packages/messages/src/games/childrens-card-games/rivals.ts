import { m } from '../../../generated/messages.js';
import { linesOf } from '../../cast/lines';
import type { LadderScript } from '../game';

export const cardGamesLadder: LadderScript = {
  rungs: {
    mortimer: { win: m.rival_mortimer_win, lose: m.rival_mortimer_lose },
    granny: { win: m.rival_granny_win, lose: m.rival_granny_lose },
    blaze: { win: m.rival_blaze_win, lose: m.rival_blaze_lose },
    raccoons: { win: m.rival_raccoons_win, lose: m.rival_raccoons_lose },
    sterling: { win: m.rival_sterling_win, lose: m.rival_sterling_lose },
    prudence: { win: m.rival_prudence_win, lose: m.rival_prudence_lose },
    errata: { win: m.rival_errata_win, lose: m.rival_errata_lose },
  },
  boss: (say) => ({
    key: 'errata',
    pitch: say(m.ready_errata_pitch),
    character: {
      lines: linesOf(say, m.lines_errata),
      // prettier-ignore
      look: {
        age: 'old', build: 'broad', skin: 'brown', face: 'square', eyes: 'sharp', eyeColor: 'red',
        mouth: 'flat', mark: 'beard', hair: 'long', hairColor: 'white', outfit: 'suit',
        outfitColor: 'wine', trimColor: 'red', eyewear: 'monocle', holding: 'pen',
      },
      sheet: {
        name: say(m.ready_errata_name),
        number: 9,
        shtick: say(m.ready_errata_shtick),
        deckTheme: say(m.ready_errata_deck_theme),
        specialties: {
          cardGames: say(m.ready_errata_specialty_card_games),
          bullshit: say(m.ready_errata_specialty_bullshit),
          friendship: say(m.ready_errata_specialty_friendship),
        },
      },
      cards: [
        {
          name: say(m.ready_errata_card_1_name),
          emblem: 'invisible-face',
          kind: 'creature',
          copies: 1,
          text: say(m.ready_errata_card_1_text),
        },
        {
          name: say(m.ready_errata_card_2_name),
          emblem: 'angel-wings',
          kind: 'creature',
          copies: 4,
          text: say(m.ready_errata_card_2_text),
        },
        {
          name: say(m.ready_errata_card_3_name),
          emblem: 'fountain-pen',
          kind: 'spell',
          copies: 4,
          text: say(m.ready_errata_card_3_text),
        },
        {
          name: say(m.ready_errata_card_4_name),
          emblem: 'interdiction',
          kind: 'trap',
          copies: 3,
          trigger: say(m.ready_errata_card_4_trigger),
          text: say(m.ready_errata_card_4_text),
        },
      ],
    },
  }),
};
