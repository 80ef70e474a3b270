import { isSeated } from '../core/audience';
import { command } from '../core/command';
import { id, name } from '../core/fields';
import { refuse } from '../core/refusal';
import { mustFind, type Table } from '../core/table';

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
