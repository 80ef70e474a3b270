import type { GameOdds } from '../../show/chance/model';
import { succeeds, successFaces } from './rules';

export const cardGamesOdds: GameOdds = {
  roller: (_, { sheet }) => ({ number: sheet.number, alwaysArmored: false, renewsArmor: false }),

  successesOf: ({ stat, number, dice, specialty = false }) =>
    dice.filter((face) => succeeds(stat, number, face, specialty)).length,

  falls({ number }, stat) {
    const faces = successFaces(stat, number, false);
    return [
      { chance: 1 - faces.length / 10, successes: 0, rank: 0, armor: false },
      ...faces.map((face) => ({ chance: 0.1, successes: 1, rank: face, armor: false })),
    ];
  },
};
