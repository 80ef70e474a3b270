import { type EventOf, rivalOf, sidesOf } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { listText } from '../voice';
import { statName } from '../terms';
import { bookkeeping, named, note, type LogContext, type Writers } from './writer';

type Lineup = Pick<EventOf<'duel.started'>, 'duelists' | 'partners'>;

/** A lone duelist's name, or the team's by its captain. */
function sideName(lineup: Lineup, captain: string | null | undefined, r: LogContext): string {
  const name = r.character(captain);
  return sidesOf(lineup).some(([first, second]) => first === captain && second)
    ? m.log_team({ name }, r)
    : name;
}

function duelStakes(event: EventOf<'duel.proposed' | 'duel.started'>, r: LogContext): string {
  if (!event.stakes) return m.log_sealed({}, r);
  return [event.stakes.win, event.stakes.lose]
    .map((outcome, side) => m.log_if_wins({ name: sideName(event, event.duelists[side], r), outcome }, r))
    .join('\n');
}

function sides(lineup: Lineup, r: LogContext): { challenger: string; defender: string } {
  const [challenger = '', defender = ''] = sidesOf(lineup).map((side) => listText(side.map(r.character), r));
  return { challenger, defender };
}

const score = ({ boxes }: { boxes: [number, number] }): { challenger: number; defender: number } => ({
  challenger: boxes[0],
  defender: boxes[1],
});

export const duelWriters = {
  'duel.proposed': (e, r) => ({
    tone: 'duel',
    text: (e.partners ? m.log_teams_proposed : m.log_duel_proposed)(sides(e, r), r),
    quote: duelStakes(e, r),
  }),
  'proposal.dropped': null,
  'duel.started': (e, r) => ({
    tone: 'duel',
    text: (r.game?.duelStart?.(e) ?? (e.partners ? m.log_teams_started : m.log_duel_started))(sides(e, r), r),
    quote: duelStakes(e, r),
  }),
  'duel.teamed': null,
  'duel.kept': null,
  'duel.featured': null,
  'duel.left': (e, r) => ({
    tone: 'duel',
    text: (e.reason === 'death' ? m.log_left_fallen : m.log_left_conceded)(named(e, r), r),
  }),
  'autopilot.set': (e, r) => note((e.on ? m.log_autopilot_on : m.log_autopilot_off)(named(e, r), r)),
  'life.hit': (e, r) => bookkeeping(m.log_life_changed({ ...e, ...named(e, r) }, r)),
  'opening.rolled': null,
  'opening.settled': (e, r) => ({
    tone: 'duel',
    characterId: e.turn,
    text: (e.takenBy ? m.log_opening_taken : m.log_opening_tied)({ name: r.character(e.turn) }, r),
  }),
  'duel.moved': (e, r) => bookkeeping(m.log_duel_moved(score(e), r)),
  'duel.corrected': (e, r) => ({
    tone: 'duel',
    text: m.log_duel_corrected({ ...score(e), name: r.character(e.turn) }, r),
  }),
  'duel.raised': ({ win, lose }, r) => ({
    tone: 'duel',
    text: m.log_duel_raised({}, r),
    quote: [win && m.log_raise_win({ outcome: win }, r), lose && m.log_raise_lose({ outcome: lose }, r)]
      .filter(Boolean)
      .join('\n'),
  }),
  'stat.called': ({ stat }, r) =>
    note(stat ? m.log_stat_called({ stat: statName(stat, r) }, r) : m.log_stat_freed({}, r)),
  'life.changed': (e, r) => ({
    ...note(m.log_life_changed({ ...e, ...named(e, r) }, r)),
    tags: [r.seat(e.by)],
  }),
  'cheer.kept': (e, r) => note(m.log_cheer_kept({ ...named(e, r), duelist: r.character(e.duelistId) }, r)),
  'cheer.helped': (e, r) => ({
    tone: 'duel',
    text: m.log_cheer_helped({ ...named(e, r), duelist: r.character(e.duelistId) }, r),
  }),
  'duel.ended'(event, r) {
    const { ending, winner, outcomes } = event;
    if (ending === 'calledOff') return { tone: 'result', text: m.log_called_off({}, r) };
    const message = {
      victory: m.log_victory,
      finalFailed: m.log_final_failed,
      conceded: m.log_conceded,
      death: m.log_won_by_death,
    }[ending];
    const names = {
      winner: sideName(event, winner, r),
      loser: sideName(event, rivalOf(event, winner ?? ''), r),
    };
    return {
      tone: 'result',
      characterId: winner ?? undefined,
      text: message(names, r),
      quote: outcomes.join('\n'),
    };
  },
} satisfies Partial<Writers>;
