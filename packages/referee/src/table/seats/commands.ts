import { z } from 'zod';
import { isSeated } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, name } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import { mustFind, type Table } from '../../engine/table';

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

export function mustBeSeated(table: Table, ...seatIds: string[]): void {
  if (!seatIds.every((seatId) => isSeated(table.view, seatId))) refuse('not_found');
}

function mustBePlayer(table: Table, seatId: string): void {
  mustBeSeated(table, seatId);
  if (seatId === table.view.gm) refuse('gm_seat');
}

export const seatCommands = {
  'seat.rename': command({
    fields: { name },
    run(table, command) {
      const was = mustFind(table.view.seats, table.seatId).name;
      table.emit({ type: 'seat.renamed', seatId: table.seatId, name: command.name, was });
    },
  }),

  'seat.remove': command({
    gm: true,
    fields: { seatId: id },
    run(table, { seatId }) {
      mustBePlayer(table, seatId);
      if (seatId === table.view.host) refuse('gm_seat');
      table.emit({ type: 'seat.removed', seatId });
    },
  }),

  'seat.promote': command({
    gm: true,
    fields: { seatId: id },
    run(table, { seatId }) {
      mustBePlayer(table, seatId);
      table.emit({ type: 'seat.promoted', seatId, was: table.seatId });
    },
  }),
};
