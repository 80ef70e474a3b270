import { z } from 'zod';
import { command } from '../../engine/command';
import { count, digest, id, line, seq, textOrBlank, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { present } from '../../engine/present';
import { flag } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { commitmentOf } from './scheme';

const freeRoll = {
  by: id,
  notation: textOrBlank(limits.message),
  label: textOrBlank(limits.message),
  dice: z.array(z.number()),
  total: z.number(),
  detail: textOrBlank(limits.document),
};

export const diceEvents = {
  'dice.rolled': { ...freeRoll, secret: yes },
  'dice.revealed': { ...freeRoll, of: seq },
  'dice.committed': { commitment: digest, salt: digest },
  /** `draws` is how many public rolls the secret made, numbered from 0. */
  'dice.published': { commitment: digest, secret: digest, draws: count },
};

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
      if (roll === 'bad_notation' || roll === 'dice_in_label') refuseFields({ path: 'notation', code: roll });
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
