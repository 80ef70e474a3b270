import { optional } from '../../engine/records';
import { rulesOf } from '../../games/rules';
import type { Character } from '../../play/characters/events';
import {
  activeOf,
  membersOf,
  settingsOf,
  sidesOf,
  type Duel,
  type Duelists,
  type Partners,
} from '../../play/duel/queries';
import { evolve } from '../../reducers';
import type { Track } from '../../table/room/settings';
import type { View } from '../../view';
import { Chain, mix, type Outlook, type Pair, type Side } from './chain';
import { bestStat, type Fall, type Work } from './model';

export type { Work };

const both = <Value>(of: (side: Side) => Value): Pair<Value> => [of(0), of(1)];

/** A roll that has already fallen. */
const fallen = (rank: number, armor: boolean): Fall[] => [{ chance: 1, successes: 0, rank, armor }];

function* runningOutlook(view: View, duel: Duel, cast: Pair<Character[]>): Work<Outlook> {
  const { odds, openingStats } = rulesOf(view);
  const rollers = both((side) => cast[side].map((member) => odds.roller(view, member)));
  const { finalRollForgives } = settingsOf(view, duel);
  const chain = Chain.of({ ruleset: view.room.ruleset, track: duel.track, finalRollForgives, rollers });
  const active = both((side) => cast[side].findIndex(({ id }) => id === activeOf(duel, duel.duelists[side])));
  const up = both((side) => ({ ...cast[side][active[side]]!, roller: rollers[side][active[side]]! }));
  const armorOf = (side: Side, ofActive = up[side].earnedArmor): boolean[] =>
    cast[side].map(({ id, earnedArmor }) => (id === up[side].id ? ofActive : earnedArmor));

  if (duel.phase === 'opening') {
    const [first, second] = both((side) => {
      const { pending, roller, earnedArmor } = up[side];
      const rank = pending ? 0 : duel.opening[duel.duelists[side]];
      if (rank !== undefined) return fallen(rank, earnedArmor);
      return odds.falls(roller, bestStat(odds, roller, openingStats), earnedArmor);
    });
    yield* chain.solve({ turn: 0, active });
    yield* chain.solve({ turn: 1, active });
    const start = (a: Fall, b: Fall): Outlook =>
      chain.at({
        turn: b.rank > a.rank ? 1 : 0,
        active,
        boxes: [Number(a.rank > b.rank), Number(b.rank > a.rank)],
        armor: [armorOf(0, a.armor), armorOf(1, b.armor)],
      });
    return mix(
      first.flatMap((a) => second.map((b): [number, Outlook] => [a.chance * b.chance, start(a, b)])),
    );
  }

  const turn: Side = duel.turn === duel.duelists[0] ? 0 : 1;
  const boxes = both((side) => duel.boxes[duel.duelists[side]] ?? 0);
  const position = { turn, active, boxes, armor: both(armorOf) };
  const { pending, roller, earnedArmor } = up[turn];
  yield* chain.solve(position);
  if (pending) return chain.after(position, fallen(0, earnedArmor), pending.purpose === 'final');
  return duel.called
    ? chain.after(position, odds.falls(roller, duel.called, earnedArmor))
    : chain.at(position);
}

/**
 * The exact outlook of a duel, from public facts. Everyone is taken to roll their best stat with no specialty, reroll
 * or cheer, so a pending failure stands, and to make the final roll as soon as they may. Null with no duel, or after
 * one that was called off.
 */
export function* outlookOf(view: View, duel: Duel | null | undefined): Work<Outlook | null> {
  if (!duel) return null;
  if (duel.phase === 'over')
    return duel.winner ? { chance: Number(duel.winner === duel.duelists[0]), turns: 0 } : null;
  const [first, second] = both((side) =>
    membersOf(duel, duel.duelists[side]).map((id) => view.characters[id]),
  );
  const isKnown = (side: (Character | undefined)[]): side is Character[] => side.every(Boolean);
  return isKnown(first) && isKnown(second) ? yield* runningOutlook(view, duel, [first, second]) : null;
}

/** The same for a duel that has not started. */
export function* forecasting(
  view: View,
  duelists: Duelists,
  track: Track,
  partners?: Partners,
): Work<Outlook | null> {
  const everyone = sidesOf({ duelists, partners }).flat();
  const [challenger, defender] = duelists.map((id) => view.characters[id]);
  if (!challenger || !defender || new Set(everyone).size < everyone.length) return null;
  const inTeams = everyone.length > 2;
  const begun = evolve(
    { ...view, duel: null },
    {
      seq: 0,
      at: 0,
      type: 'duel.started',
      duelId: '',
      duelists,
      ...(inTeams ? optional('partners', partners) : rulesOf(view).duelTerms?.(view, duelists)),
      stakes: null,
      track,
      cast: [challenger, defender],
    },
  );
  return yield* outlookOf(begun, begun.duel);
}
