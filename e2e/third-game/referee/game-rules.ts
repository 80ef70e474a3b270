import { sharedHouseRules } from '../../table/room/settings';
import type { GameRules } from '../game-rules';
import type { Stat } from '../rulesets';
import { coinStats } from './state';

export const succeeds = (stat: Stat, number: number, face: number): boolean =>
  stat === 'luck' ? face >= number : face < number;

export const coinsRules: GameRules = {
  sides: 6,
  stats: coinStats,
  openingStats: ['luck'],
  turnStats: ['luck'],
  cheerStat: 'nerve',
  houseRules: sharedHouseRules,
  turnMoves: (successes) => ({ own: successes * 2, rival: 0 }),
  successesToWin: 1,
  odds: {
    roller: (_, { sheet }) => ({ number: sheet.number, alwaysArmored: false, renewsArmor: false }),
    successesOf: ({ successes }) => successes,
    falls: ({ number }, stat) =>
      [1, 2, 3, 4, 5, 6].map((face) => {
        const successes = Number(succeeds(stat, number, face));
        return { chance: 1 / 6, successes, rank: successes, armor: false };
      }),
  },
  blank: { view: {}, duel: {}, character: { coins: 0 }, houseRules: {} },
  visible: () => ({}),
  reducers: {
    'coin.won': (edit, { characterId, coins }) => edit.at('characters', characterId).set({ coins }),
  },
};
