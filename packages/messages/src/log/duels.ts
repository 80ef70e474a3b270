import type { EventOf, Ruleset, Stakes } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { boxName, statName } from '../terms';
import { named } from './characters';
import { cardGamesResult } from './childrens-card-games';
import { shadowsResult } from './shadows-and-friendship';
import { note, type Reader, type Writers } from './writer';

const results: Record<Ruleset, (roll: EventOf<'roll.made'>, r: Reader) => string> = {
  'childrens-card-games': cardGamesResult,
  'shadows-and-friendship': shadowsResult,
};

function rollText(e: EventOf<'roll.made'>, r: Reader): string {
  const inputs = { ...named(e, r), stat: statName(e.stat, r), result: results[r.view.room.ruleset](e, r) };
  if (e.box) return m.log_reroll({ ...inputs, box: boxName(e.box, r) }, r);
  if (e.cheer) return m.log_roll_cheer({ ...inputs, duelist: r.character(e.cheer) }, r);
  return (
    e.purpose === 'opening' ? m.log_roll_opening : e.purpose === 'final' ? m.log_roll_final : m.log_roll
  )(inputs, r);
}

function stakesText(stakes: Stakes | null, r: Reader): string {
  return stakes ? m.log_stakes(stakes, r) : m.log_sealed({}, r);
}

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

/** Rolls, and the conflicts and duels that they settle. */
export const duelWriters = {
  'roll.made': (e, r) => ({
    tone: 'roll',
    text: rollText(e, r),
    quote: e.narration,
    tags: [e.specialty && m.log_tag_specialty({}, r), e.dice.length === 3 && m.log_tag_armor({}, r)],
  }),

  'stakes.sealed': null,
  'stakes.revealed': (e, r) => ({
    tone: 'reveal',
    text: m.log_stakes_revealed({}, r),
    quote: stakesText(e.stakes, r),
  }),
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

  'duel.proposed': (e, r) => ({
    tone: 'duel',
    text: m.log_duel_proposed(sides(e, r), r),
    quote: duelStakes(e, r),
  }),
  'proposal.dropped': null,
  'duel.started': (e, r) => ({
    tone: 'duel',
    text: (e.title ? m.log_title_duel_started : m.log_duel_started)(sides(e, r), r),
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
