import { command } from '../../engine/command';
import { createCharacter, createFields } from '../../play/characters/sheets';
import { drawFor, planAttempt, rollFields, settleAttempt } from '../../play/rolls/attempt';
import type { Game } from '../game';
import { coinsSheet } from './events';
import { coinsRules, succeeds } from './game-rules';

export const coins = {
  rules: coinsRules,
  sheet: coinsSheet,
  holdsId: () => false,
  help: (tx, { id, coins }): void => tx.emit({ type: 'coin.won', characterId: id, coins: coins + 1 }),
  commands: {
    'character.create': command({
      fields: { ...createFields, sheet: coinsSheet },
      run: (tx, command) => void createCharacter(tx, command),
    }),
    'roll.make': command({
      action: true,
      fields: rollFields,
      run(tx, command) {
        const attempt = planAttempt(tx, command);
        const roll = drawFor(tx, attempt, 1, command.narration);
        const successes = roll.dice.filter((face) => succeeds(attempt.stat, roll.number, face)).length;
        tx.emit({ type: 'roll.made', ...roll, successes });
        settleAttempt(tx, attempt, { successes, rank: successes, margin: successes });
      },
    }),
  },
} satisfies Game;
