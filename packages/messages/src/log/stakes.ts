import type { Stakes } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { type LogContext, type Writers } from './writer';

export function stakesText(stakes: Stakes | null, r: LogContext): string {
  return stakes ? m.log_stakes(stakes, r) : m.log_sealed({}, r);
}

export const stakesWriters = {
  'stakes.sealed': null,
  'stakes.revealed': (e, r) => ({
    tone: 'reveal',
    text: m.log_stakes_revealed({}, r),
    quote: stakesText(e.stakes, r),
  }),
} satisfies Partial<Writers>;
