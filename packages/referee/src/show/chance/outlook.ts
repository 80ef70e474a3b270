import { evolve } from '../../engine/evolve';
import { gameRules, rulesOf } from '../../games/rules';
import type { Character } from '../../play/characters/events';
import type { Duel, Duelists } from '../../play/duel/queries';
import type { Track } from '../../table/room/settings';
import type { View } from '../../view';
import { Chain, mix, type Outlook, type Pair, type Side } from './chain';
import { bestStat, type Fall } from './model';

const both = <Value>(of: (side: Side) => Value): Pair<Value> => [of(0), of(1)];

/** A roll that has already fallen. */
const fallen = (rank: number, armor: boolean): Fall[] => [{ chance: 1, successes: 0, rank, armor }];

function castOf(view: View, duelists: Duelists): Pair<Character> | null {
  const [challenger, defender] = duelists.map((id) => view.characters[id]);
  return challenger && defender ? [challenger, defender] : null;
}

function runningOutlook(view: View, duel: Duel, cast: Pair<Character>): Outlook {
  const { ruleset } = view.room;
  const odds = gameRules[ruleset].odds;
  const rollers = both((side) => odds.roller(view, cast[side]));
  const { finalRollForgives } = view.settings;
  const chain = Chain.of({ ruleset, track: duel.track, finalRollForgives, rollers });
  const armor = both((side) => cast[side].earnedArmor);

  if (duel.phase === 'opening') {
    const [first, second] = both((side) => {
      const rank = cast[side].pending ? 0 : duel.opening[cast[side].id];
      const stat = bestStat(odds, rollers[side], gameRules[ruleset].openingStats);
      return rank === undefined ? odds.falls(rollers[side], stat, armor[side]) : fallen(rank, armor[side]);
    });
    const start = (a: Fall, b: Fall): Outlook =>
      chain.at({
        turn: b.rank > a.rank ? 1 : 0,
        boxes: [Number(a.rank > b.rank), Number(b.rank > a.rank)],
        armor: [a.armor, b.armor],
      });
    return mix(
      first.flatMap((a) => second.map((b): [number, Outlook] => [a.chance * b.chance, start(a, b)])),
    );
  }

  const turn: Side = duel.turn === cast[0].id ? 0 : 1;
  const position = { turn, boxes: both((side) => duel.boxes[cast[side].id] ?? 0), armor };
  const { pending } = cast[turn];
  if (pending) return chain.after(position, fallen(0, armor[turn]), pending.purpose === 'final');
  return duel.called
    ? chain.after(position, odds.falls(rollers[turn], duel.called, armor[turn]))
    : chain.at(position);
}

/**
 * The exact outlook of the duel on the table, from public facts. Both are taken to roll their best stat with no
 * specialty, reroll or cheer, so a pending failure stands, and to make the final roll as soon as they may.
 * Null with no duel, or after one that was called off.
 */
export function duelOutlook(view: View): Outlook | null {
  const { duel } = view;
  const cast = duel && castOf(view, duel.duelists);
  if (!duel || !cast) return null;
  if (duel.phase !== 'over') return runningOutlook(view, duel, cast);
  return duel.winner ? { chance: Number(duel.winner === cast[0].id), turns: 0 } : null;
}

/** The outlook of a duel that has not started. */
export function forecast(view: View, duelists: Duelists, track: Track): Outlook | null {
  const cast = castOf(view, duelists);
  if (!cast || duelists[0] === duelists[1]) return null;

  return duelOutlook(
    evolve(view, {
      seq: 0,
      at: 0,
      type: 'duel.started',
      duelId: '',
      duelists,
      stakes: null,
      track,
      cast,
      ...rulesOf(view).duelTerms?.(view, duelists),
    }),
  );
}
