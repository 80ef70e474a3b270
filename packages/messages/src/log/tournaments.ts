import { m } from '../../generated/messages.js';
import { listText } from '../voice';
import { named, note, type LogContext, type Writers } from './writer';

function names(ids: (string | null)[], r: LogContext): string {
  return listText(ids.filter(Boolean).map(r.character), r);
}

export const tournamentWriters = {
  'tournament.opened': (e, r) => ({
    tone: 'duel',
    text: (e.format === 'knockout' ? m.log_knockout_opened : m.log_round_robin_opened)({ title: e.title }, r),
    quote: names(e.entrants, r),
    tags: [e.shuffled && m.log_tag_shuffled({}, r)],
  }),
  'match.started': null,
  'match.decided'({ round, sides, winner, ending }, r) {
    if (!winner) return note(m.log_match_void({ round }, r));
    const message = {
      duel: m.log_match_won,
      award: m.log_match_awarded,
      forfeit: m.log_match_forfeited,
      bye: m.log_match_bye,
    }[ending];
    const loser = r.character(sides.find((id) => id !== winner));
    return {
      tone: 'duel',
      characterId: winner,
      text: message({ round, winner: r.character(winner), loser }, r),
    };
  },
  'match.reopened': ({ round, sides }, r) => note(m.log_match_reopened({ round, names: names(sides, r) }, r)),
  'entrant.withdrew': (e, r) => note(m.log_entrant_withdrew(named(e, r), r)),
  'tournament.ended'({ title, champion, leaders }, r) {
    const message = champion ? m.log_champion : leaders.length > 0 ? m.log_first_shared : m.log_no_champion;
    return {
      tone: 'result',
      characterId: champion ?? undefined,
      text: message({ title, names: names(leaders, r) }, r),
    };
  },
  'tournament.closed': ({ title, abandoned }, r) =>
    abandoned ? note(m.log_tournament_abandoned({ title }, r)) : null,
} satisfies Partial<Writers>;
