import { z } from 'zod';
import { command } from '../../engine/command';
import { count, digest, id, line, seq, textOrBlank, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { present } from '../../engine/present';
import { flag } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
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

export function commitDice(tx: Transaction): void {
  const salt = tx.dice.salt();
  tx.emit({ type: 'dice.committed', commitment: commitmentOf(tx.dice.secret(salt)), salt });
}

/** Publishes the secret behind the rolls so far, and starts another. */
export function rotateDice(tx: Transaction): void {
  const { salt, draws } = tx.state.dice;
  const secret = tx.dice.secret(salt);
  tx.emit({ type: 'dice.published', commitment: commitmentOf(secret), secret, draws });
  commitDice(tx);
}

export const diceCommands = {
  'dice.roll': command({
    fields: { notation: line(limits.phrase), secret: z.boolean().optional() },
    run(tx, { notation, secret }) {
      const roll = tx.dice.free(notation);
      if (roll === 'bad_notation' || roll === 'dice_in_label') refuseFields({ path: 'notation', code: roll });
      if (roll === 'too_many_dice')
        refuseFields({ path: 'notation', code: roll, values: { max: limits.freeDice } });
      tx.emit(
        { type: 'dice.rolled', by: tx.seatId, ...roll, ...flag('secret', secret) },
        secret ? { seats: [tx.seatId] } : 'all',
      );
    },
  }),

  'dice.reveal': command({
    fields: { seq },
    run(tx) {
      const event = tx.line && present(tx.state, tx.line, { seatId: tx.seatId });
      if (event?.type !== 'dice.rolled') refuse('not_found');
      if (!event.secret || event.revealed) refuse('already_revealed');
      const { by, notation, label, dice, total, detail } = event;
      tx.emit({ type: 'dice.revealed', of: event.seq, by, notation, label, dice, total, detail });
    },
  }),
};
