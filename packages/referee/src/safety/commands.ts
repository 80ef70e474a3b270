import { command } from '../core/command';
import { id } from '../core/fields';
import { limits } from '../core/limits';
import { mustFind, mustHaveRoom } from '../core/table';
import { boundaryFields } from './events';

export const safetyCommands = {
  'xcard.raise': command({
    anonymous: true,
    fields: {},
    run: (table) => table.emit({ type: 'xcard.raised' }, 'seated'),
  }),

  // Anyone seated may put the card down, because play goes on while the GM is away.
  'xcard.clear': command({
    anonymous: true,
    fields: {},
    run: (table) => table.emit({ type: 'xcard.cleared' }, 'seated'),
  }),

  'boundary.add': command({
    anonymous: true,
    fields: boundaryFields,
    run(table, { id: boundaryId, kind, text }) {
      mustHaveRoom(Object.keys(table.view.boundaries).length, limits.boundaries);
      table.emit({ type: 'boundary.added', boundaryId, kind, text }, 'seated');
    },
  }),

  'boundary.remove': command({
    gm: true,
    fields: { boundaryId: id },
    run(table, { boundaryId }) {
      mustFind(table.view.boundaries, boundaryId);
      table.emit({ type: 'boundary.removed', boundaryId }, 'seated');
    },
  }),
};
