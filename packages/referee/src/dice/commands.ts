import { z } from 'zod';
import { command } from '../core/command';
import { line, seq } from '../core/fields';
import { limits } from '../core/limits';
import { flag } from '../core/records';
import { refuse, refuseFields } from '../core/refusal';
import type { Table } from '../core/table';
import { present } from '../present';
import { commitmentOf } from './scheme';

export function commitDice(table: Table): void {
  const salt = table.dice.salt();
  table.emit({ type: 'dice.committed', commitment: commitmentOf(table.dice.secret(salt)), salt });
}

/** Publishes the secret behind the rolls so far, and starts another. */
export function rotateDice(table: Table): void {
  const { salt, draws } = table.state.dice;
  const secret = table.dice.secret(salt);
  table.emit({ type: 'dice.published', commitment: commitmentOf(secret), secret, draws });
  commitDice(table);
}

export const diceCommands = {
  'dice.roll': command({
    fields: { notation: line(limits.phrase), secret: z.boolean().optional() },
    run(table, { notation, secret }) {
      const roll = table.dice.free(notation);
      if (roll === 'bad_notation') refuseFields({ path: 'notation', code: roll });
      if (roll === 'too_many_dice')
        refuseFields({ path: 'notation', code: roll, values: { max: limits.freeDice } });
      table.emit(
        { type: 'dice.rolled', by: table.seatId, ...roll, ...flag('secret', secret) },
        secret ? { seats: [table.seatId] } : 'all',
      );
    },
  }),

  'dice.reveal': command({
    fields: { seq },
    run(table) {
      const event = table.line && present(table.state, table.line, { seatId: table.seatId });
      if (event?.type !== 'dice.rolled') refuse('not_found');
      if (!event.secret || event.revealed) refuse('already_revealed');
      const { by, notation, label, dice, total, detail } = event;
      table.emit({ type: 'dice.revealed', of: event.seq, by, notation, label, dice, total, detail });
    },
  }),
};
