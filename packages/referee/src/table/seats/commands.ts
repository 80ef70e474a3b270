import { z } from 'zod';
import { isSeated } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, name } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import { mustFind, type Transaction } from '../../engine/transaction';

export const seatEvents = {
  'seat.taken': { seatId: id, name },
  'seat.keyed': { seatId: id, tokenHash: z.string() },
  'seat.renamed': { seatId: id, name, was: name },
  'seat.relinked': { seatId: id },
  'seat.removed': { seatId: id },
  /** The table has no GM. */
  'host.named': { seatId: id },
  'seat.promoted': { seatId: id, was: id },
};

export function mustBeSeated(tx: Transaction, ...seatIds: string[]): void {
  if (!seatIds.every((seatId) => isSeated(tx.view, seatId))) refuse('not_found');
}

function mustBePlayer(tx: Transaction, seatId: string): void {
  mustBeSeated(tx, seatId);
  if (seatId === tx.view.gm) refuse('gm_seat');
}

export const seatCommands = {
  'seat.rename': command({
    fields: { name },
    run(tx, command) {
      const was = mustFind(tx.view.seats, tx.seatId).name;
      tx.emit({ type: 'seat.renamed', seatId: tx.seatId, name: command.name, was });
    },
  }),

  'seat.remove': command({
    gm: true,
    fields: { seatId: id },
    run(tx, { seatId }) {
      mustBePlayer(tx, seatId);
      if (seatId === tx.view.host) refuse('gm_seat');
      tx.emit({ type: 'seat.removed', seatId });
    },
  }),

  'seat.promote': command({
    gm: true,
    fields: { seatId: id },
    run(tx, { seatId }) {
      mustBePlayer(tx, seatId);
      tx.emit({ type: 'seat.promoted', seatId, was: tx.seatId });
    },
  }),
};
