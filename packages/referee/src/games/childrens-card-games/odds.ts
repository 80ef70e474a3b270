import type { GameOdds } from '../../chance/model';
import { successFaces } from './rules';

export const cardGamesOdds: GameOdds = {
  roller: (_, { sheet }) => ({ number: sheet.number, alwaysArmored: false, renewsArmor: false }),

  falls({ number }, stat) {
    const faces = successFaces(stat, number, false);
    return [
      { chance: 1 - faces.length / 10, successes: 0, rank: 0, armor: false },
      ...faces.map((face) => ({ chance: 0.1, successes: 1, rank: face, armor: false })),
    ];
  },
};
