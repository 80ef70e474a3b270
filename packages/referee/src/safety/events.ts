import { z } from 'zod';
import { id, line } from '../core/fields';
import { limits } from '../core/limits';

export const boundaryFields = { kind: z.enum(['line', 'veil']), text: line(limits.phrase) };

/** None of these names a seat. */
export const safetyEvents = {
  'xcard.raised': {},
  'xcard.cleared': {},
  'boundary.added': { boundaryId: id, ...boundaryFields },
  'boundary.removed': { boundaryId: id },
};
