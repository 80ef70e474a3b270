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
  help: (table, { id, coins }): void => table.emit({ type: 'coin.won', characterId: id, coins: coins + 1 }),
  commands: {
    'character.create': command({
      fields: { ...createFields, sheet: coinsSheet },
      run: (table, command) => void createCharacter(table, command),
    }),
    'roll.make': command({
      action: true,
      fields: rollFields,
      run(table, command) {
        const attempt = planAttempt(table, command);
        const roll = drawFor(table, attempt, 1, command.narration);
        const successes = roll.dice.filter((face) => succeeds(attempt.stat, roll.number, face)).length;
        table.emit({ type: 'roll.made', ...roll, successes });
        settleAttempt(table, attempt, { successes, rank: successes, margin: successes });
      },
    }),
  },
} satisfies Game;
