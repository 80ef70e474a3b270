import type { EventOf } from '@plot-armor/referee';
import { hasGm } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { listText } from '../voice';
import { stakesText } from './stakes';
import { note, sentences, type LogContext, type Writers } from './writer';

function everyone({ characters }: { characters: string[] }, r: LogContext): { names: string } {
  return { names: listText(characters.map(r.character), r) };
}

function opposedStakes({ characters, stakes }: EventOf<'contest.opened'>, r: LogContext): string {
  if (!stakes) return stakesText(stakes, r);
  return [stakes.win, stakes.lose]
    .map((outcome, side) => m.log_if_wins({ name: r.character(characters[side]), outcome }, r))
    .join('\n');
}

function result({ kind, characters, outcome }: EventOf<'contest.settled'>, r: LogContext): string {
  if (outcome === 'tie')
    return (hasGm(r.view) ? m.log_contest_tied : m.nogm_contest_tied)(everyone({ characters }, r), r);
  if (kind === 'group')
    return (outcome === 'win' ? m.log_group_won : m.log_group_lost)(everyone({ characters }, r), r);
  const [winner = '', loser = ''] = (outcome === 'win' ? characters : [...characters].reverse()).map(
    r.character,
  );
  return m.log_contest_won({ winner, loser }, r);
}

/** What decided a contest in which both succeeded. */
export function contestReason(
  { characters, outcome, margins }: EventOf<'contest.settled'>,
  r: Pick<LogContext, 'game' | 'character' | 'locale'>,
): string | undefined {
  if (!margins) return undefined;
  if (outcome === 'tie') return m.log_contest_level({}, r);
  const winner = r.character(characters[outcome === 'win' ? 0 : 1]);
  return r.game?.contestMargin?.({ winner, more: Math.max(...margins), less: Math.min(...margins) }, r);
}

export const contestWriters = {
  'contest.opened': (e, r) => ({
    tone: 'duel',
    text: (e.kind === 'group' ? m.log_group_opened : m.log_contest_opened)(everyone(e, r), r),
    quote: e.kind === 'group' ? stakesText(e.stakes, r) : opposedStakes(e, r),
  }),
  'contest.rolled': null,
  'contest.settled': (e, r) => ({
    tone: 'result',
    text: sentences([result(e, r), contestReason(e, r)], r),
    quote: e.fell,
  }),
  'contest.withdrawn': (e, r) => note(m.log_contest_withdrawn(everyone(e, r), r)),
} satisfies Partial<Writers>;
