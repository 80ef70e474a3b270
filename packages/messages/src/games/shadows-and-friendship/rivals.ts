import { m } from '../../../generated/messages.js';
import { linesOf } from '../../cast/lines';
import type { LadderScript } from '../game';
import { namedCards } from './cast';

export const shadowsLadder: LadderScript = {
  rungs: {
    snooze: { win: m.rival_snooze_win, lose: m.rival_snooze_lose },
    detour: { win: m.rival_detour_win, lose: m.rival_detour_lose },
    footnote: { win: m.rival_footnote_win, lose: m.rival_footnote_lose },
    vendetta: { win: m.rival_vendetta_win, lose: m.rival_vendetta_lose },
    encore: { win: m.rival_encore_win, lose: m.rival_encore_lose },
    zenith: { win: m.rival_zenith_win, lose: m.rival_zenith_lose },
    ratings: { win: m.rival_ratings_win, lose: m.rival_ratings_lose },
  },
  boss: (say) => ({
    key: 'ratings',
    pitch: say(m.ready_ratings_pitch),
    character: {
      lines: linesOf(say, m.lines_ratings),
      // prettier-ignore
      look: {
        kind: 'television', age: 'adult', build: 'broad', eyes: 'sharp', eyeColor: 'red', mouth: 'smirk',
        hairColor: 'grey', outfit: 'suit', outfitColor: 'grey', trimColor: 'red', holding: 'remote',
      },
      sheet: {
        name: say(m.ready_ratings_name),
        number: 5,
        style: 'composed',
        role: 'plot-armored-villain',
        goal: 'world-domination',
        outfit: say(m.ready_ratings_outfit),
        decks: [{ name: say(m.ready_ratings_deck_name), playstyle: say(m.ready_ratings_playstyle) }],
        duelDisk: say(m.ready_ratings_duel_disk),
        ...namedCards(say(m.ready_ratings_cards), ['hydra', 'scissors', 'vhs', 'baseball-bat']),
        motorcycle: false,
      },
    },
  }),
};
