import { z } from 'zod';
import { command } from '../../engine/command';
import { id, line } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { mustFind, mustHaveRoom } from '../../engine/transaction';

export const boundaryFields = { kind: z.enum(['line', 'veil']), text: line(limits.phrase) };

/** None of these names a seat. */
export const safetyEvents = {
  'xcard.raised': {},
  'xcard.cleared': {},
  'boundary.added': { boundaryId: id, ...boundaryFields },
  'boundary.removed': { boundaryId: id },
};

export const safetyCommands = {
  'xcard.raise': command({
    anonymous: true,
    fields: {},
    run: (tx) => tx.emit({ type: 'xcard.raised' }, 'seated'),
  }),

  // Anyone seated may put the card down, because play goes on while the GM is away.
  'xcard.clear': command({
    anonymous: true,
    fields: {},
    run: (tx) => tx.emit({ type: 'xcard.cleared' }, 'seated'),
  }),

  'boundary.add': command({
    anonymous: true,
    fields: boundaryFields,
    run(tx, { id: boundaryId, kind, text }) {
      mustHaveRoom(Object.keys(tx.view.boundaries).length, limits.boundaries);
      tx.emit({ type: 'boundary.added', boundaryId, kind, text }, 'seated');
    },
  }),

  'boundary.remove': command({
    gm: true,
    fields: { boundaryId: id },
    run(tx, { boundaryId }) {
      const { seq } = mustFind(tx.view.boundaries, boundaryId);
      tx.emit({ type: 'boundary.removed', boundaryId }, 'seated');
      tx.emit({ type: 'chat.hidden', of: seq }, 'seated');
    },
  }),
};
