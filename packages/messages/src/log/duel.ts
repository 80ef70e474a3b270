import type { EventOf } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { statName } from '../terms';
import { named, note, type Reader, type Writers } from './writer';

function duelStakes({ duelists, stakes }: EventOf<'duel.proposed' | 'duel.started'>, r: Reader): string {
  if (!stakes) return m.log_sealed({}, r);
  return [stakes.win, stakes.lose]
    .map((outcome, side) => m.log_if_wins({ name: r.character(duelists[side]), outcome }, r))
    .join('\n');
}

function sides(
  { duelists }: { duelists: [string, string] },
  r: Reader,
): { challenger: string; defender: string } {
  return { challenger: r.character(duelists[0]), defender: r.character(duelists[1]) };
}

const score = ({ boxes }: { boxes: [number, number] }): { challenger: number; defender: number } => ({
  challenger: boxes[0],
  defender: boxes[1],
});

export const duelWriters = {
  'duel.proposed': (e, r) => ({
    tone: 'duel',
    text: m.log_duel_proposed(sides(e, r), r),
    quote: duelStakes(e, r),
  }),
  'proposal.dropped': null,
  'duel.started': (e, r) => ({
    tone: 'duel',
    text: (r.game?.duelStart?.(e) ?? m.log_duel_started)(sides(e, r), r),
    quote: duelStakes(e, r),
  }),
  'opening.rolled': null,
  'opening.settled': (e, r) => ({
    tone: 'duel',
    characterId: e.turn,
    text: (e.takenBy ? m.log_opening_taken : m.log_opening_tied)({ name: r.character(e.turn) }, r),
  }),
  'duel.moved': (e, r) => note(m.log_duel_moved(score(e), r)),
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
  'cheer.helped': (e, r) => ({
    tone: 'duel',
    text: m.log_cheer_helped({ ...named(e, r), duelist: r.character(e.duelistId) }, r),
  }),
  'duel.ended'({ ending, winner, duelists, outcomes }, r) {
    if (ending === 'calledOff') return { tone: 'result', text: m.log_called_off({}, r) };
    const message = {
      victory: m.log_victory,
      finalFailed: m.log_final_failed,
      conceded: m.log_conceded,
      death: m.log_won_by_death,
    }[ending];
    const names = { winner: r.character(winner), loser: r.character(duelists.find((id) => id !== winner)) };
    return {
      tone: 'result',
      characterId: winner ?? undefined,
      text: message(names, r),
      quote: outcomes.join('\n'),
    };
  },
} satisfies Partial<Writers>;
