import { duelOf, settingsOf } from '../../play/duel/queries';
import type { GameOdds } from '../../show/chance/model';
import { armoredByRole, markDie, type DieMark } from './rules';

const marks: DieMark[] = ['success', 'match', 'miss'];

export const shadowsOdds: GameOdds = {
  roller: (view, character) => ({
    number: character.sheet.number,
    alwaysArmored: armoredByRole(view, character),
    renewsArmor: settingsOf(view, duelOf(view, character.id)).matchRenewsArmor,
  }),

  successesOf: ({ stat, number, dice }) =>
    dice.filter((face) => markDie(stat, number, face) !== 'miss').length,

  falls({ number, alwaysArmored, renewsArmor }, stat, earnedArmor) {
    const armored = alwaysArmored || earnedArmor;
    const chanceOf = (mark: DieMark): number =>
      [1, 2, 3, 4, 5, 6].filter((face) => markDie(stat, number, face) === mark).length / 6;
    let pools: DieMark[][] = [[]];
    for (let die = armored ? 3 : 2; die > 0; die--)
      pools = pools.flatMap((pool) => marks.map((mark) => [...pool, mark]));
    return pools.map((pool) => {
      const successes = pool.filter((mark) => mark !== 'miss').length;
      return {
        chance: pool.reduce((chance, mark) => chance * chanceOf(mark), 1),
        successes,
        rank: successes,
        armor: pool.includes('match') && (!armored || renewsArmor),
      };
    });
  },
};
