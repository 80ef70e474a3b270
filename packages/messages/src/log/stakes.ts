import type { Stakes } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { locales } from '../../generated/runtime.js';
import { named, note, type LogContext, type Writers } from './writer';

export function stakesText(stakes: Stakes | null, r: LogContext): string {
  return stakes ? m.log_stakes(stakes, r) : m.log_sealed({}, r);
}

/** Whether a match has the stakes that its bracket offered, in any language. They only say that the winner wins. */
export function areStockStakes({ win, lose }: Stakes, [first = '', second = '']: string[]): boolean {
  return [m.tournament_stakes_round, m.tournament_stakes_match, m.tournament_stakes_final].some((words) =>
    locales.some(
      (locale) => words({ name: first }, { locale }) === win && words({ name: second }, { locale }) === lose,
    ),
  );
}

export const stakesWriters = {
  'stakes.sealed': null,
  'stakes.revealed': (e, r) => ({
    tone: 'reveal',
    text: m.log_stakes_revealed({}, r),
    quote: e.falls ? undefined : stakesText(e.stakes, r),
  }),
} satisfies Partial<Writers>;

export const conflictWriters = {
  'conflict.opened': (e, r) => ({
    tone: 'duel',
    text: m.log_conflict_opened(named(e, r), r),
    quote: stakesText(e.stakes, r),
  }),
  'conflict.reworded': (e, r) => ({
    tone: 'duel',
    text: m.log_conflict_reworded(named(e, r), r),
    quote: stakesText(e.stakes, r),
  }),
  'conflict.withdrawn': (e, r) => note(m.log_conflict_withdrawn(named(e, r), r)),
  'conflict.settled': (e, r) => ({
    tone: 'result',
    text: (e.won ? m.log_conflict_won : m.log_conflict_lost)(named(e, r), r),
    quote: e.outcome,
  }),
} satisfies Partial<Writers>;
