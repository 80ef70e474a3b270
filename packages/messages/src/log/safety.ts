import { m } from '../../generated/messages.js';
import { note, type Writers } from './writer';

export const safetyWriters = {
  'xcard.raised': (_, r) => ({ tone: 'safety', text: m.log_xcard_raised({}, r) }),
  'xcard.cleared': (_, r) => note(m.log_xcard_cleared({}, r)),
  'boundary.added': (e, r) => ({
    tone: 'safety',
    text: (e.kind === 'line' ? m.log_line_added : m.log_veil_added)({}, r),
    // The first release left a removed one's event in the log.
    quote: e.boundaryId in r.view.boundaries ? e.text : undefined,
  }),
  'boundary.removed': (_, r) => note(m.log_boundary_removed({}, r)),
} satisfies Partial<Writers>;
