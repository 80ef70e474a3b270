import { optional } from '../../engine/records';
import { rulesOf } from '../../games/rules';
import type { Character } from '../../play/characters/events';
import {
  activeOf,
  captainOf,
  duelOf,
  membersOf,
  settingsOf,
  sidesOf,
  type Duel,
  type Duelists,
  type Partners,
} from '../../play/duel/queries';
import { isForDuel } from '../../play/rolls/terms';
import { evolve } from '../../reducers';
import type { Track } from '../../table/room/settings';
import type { View } from '../../view';
import { Chain } from './chain';
import { estimate } from './estimate';
import { bestStat, type Fall, type Work } from './model';
import {
  mix,
  rollerIndex,
  spending,
  type Matchup,
  type Outlook,
  type Pair,
  type Position,
  type Side,
} from './position';
import { Turn, type Solver } from './turn';

export type { Outlook, Work };

/** As many counts of reroll boxes as four duelists can have between them. More would take seconds to solve. */
const MOST_EXACT = 6 ** 4;

/** A running duel as the solver sees it. */
interface Model {
  matchup: Matchup;
  solver: Solver;
  /** In the opening, its `turn` and `boxes` mean nothing yet. */
  position: Position;
  members: Character[];
}

const both = <Value>(of: (side: Side) => Value): Pair<Value> => [of(0), of(1)];

/** Null where this viewer does not know all of the duelists. */
function modelOf(view: View, duel: Duel): Model | null {
  const ids = both((side) => membersOf(duel, duel.duelists[side]));
  const cast = both((side) => ids[side].flatMap((id) => view.characters[id] ?? []));
  const members = cast.flat();
  if (members.length < ids.flat().length) return null;
  const { odds } = rulesOf(view);
  const matchup = {
    ruleset: view.room.ruleset,
    track: duel.track,
    finalRollForgives: settingsOf(view, duel).finalRollForgives,
    rollers: both((side) => cast[side].map((member) => odds.roller(view, member))),
  };
  const rerolls = members.map((member) => odds.rerolls?.left(member) ?? 0);
  const isSmall = rerolls.reduce((counts, left) => counts * (left + 1), 1) <= MOST_EXACT;
  return {
    matchup,
    members,
    solver: (position) => (isSmall ? Chain.of(matchup).at(position) : estimate(matchup, position)),
    position: {
      turn: duel.turn === duel.duelists[1] ? 1 : 0,
      active: both((side) => ids[side].indexOf(activeOf(duel, duel.duelists[side]))),
      boxes: both((side) => duel.boxes[duel.duelists[side]] ?? 0),
      armor: members.map(({ earnedArmor }) => earnedArmor),
      rerolls,
    },
  };
}

/** A failure of the opening stands, unless `rerolling` names its side. */
function* openingOutlook(view: View, duel: Duel, model: Model, rerolling?: Side): Work<Outlook> {
  const { matchup, solver, position, members } = model;
  const { odds, openingStats } = rulesOf(view);
  const up = both((turn) => rollerIndex(matchup, { ...position, turn }));
  const [first, second] = both((side): Fall[] => {
    const { pending, earnedArmor } = members[up[side]]!;
    const roller = matchup.rollers.flat()[up[side]]!;
    const rank = pending && side !== rerolling ? 0 : duel.opening[duel.duelists[side]];
    if (rank !== undefined) return [{ chance: 1, successes: 0, rank, armor: earnedArmor }];
    return odds.falls(roller, bestStat(odds, roller, openingStats), earnedArmor);
  });

  const starts = new Map<string, { weight: number; start: Position }>();
  for (const a of first)
    for (const b of second) {
      const start: Position = {
        ...position,
        turn: b.rank > a.rank ? 1 : 0,
        boxes: [Number(a.rank > b.rank), Number(b.rank > a.rank)],
        armor: position.armor.map((earned, member) => [a, b][up.indexOf(member)]?.armor ?? earned),
        rerolls: rerolling === undefined ? position.rerolls : spending(position.rerolls, up[rerolling]),
      };
      const key = JSON.stringify(start);
      starts.set(key, { start, weight: a.chance * b.chance + (starts.get(key)?.weight ?? 0) });
    }
  const parts: [number, Outlook][] = [];
  for (const { weight, start } of starts.values()) parts.push([weight, yield* solver(start)]);
  return mix(parts);
}

/** This turn, where its stat is already settled. */
function turnOf(view: View, duel: Duel, { matchup, solver, position, members }: Model): Turn | null {
  const member = rollerIndex(matchup, position);
  const { pending, earnedArmor } = members[member]!;
  const stat = pending?.stat ?? duel.called;
  if (!stat) return null;
  const falls = rulesOf(view).odds.falls(matchup.rollers.flat()[member]!, stat, earnedArmor);
  return new Turn(matchup, solver, falls, pending ? pending.purpose === 'final' : undefined);
}

/**
 * W1: the outlook of a duel, from public facts. Everyone is taken to roll their best stat with no specialty or cheer, to
 * make the final roll as soon as they may, and to reroll a turn whenever that raises their side's chance. Null with no
 * duel, or after one that was called off.
 */
export function* outlookOf(view: View, duel: Duel | null | undefined): Work<Outlook | null> {
  if (duel?.phase === 'over')
    return duel.winner ? { chance: Number(duel.winner === duel.duelists[0]), turns: 0 } : null;
  const model = duel && modelOf(view, duel);
  if (!model) return null;
  if (duel.phase === 'opening') return yield* openingOutlook(view, duel, model);
  const { matchup, solver, position, members } = model;
  const { pending } = members[rollerIndex(matchup, position)]!;
  const turn = turnOf(view, duel, model);
  if (!turn) return yield* solver(position);
  return yield* pending ? turn.failing(position, pending.rerolls) : turn.rolling(position);
}

/**
 * The chance that a duelist's own side is left with on accepting their pending failure, and on rerolling it. `reroll`
 * is null where no reroll can still meet the goal.
 */
export function* choicesOf(
  view: View,
  characterId: string,
): Work<{ accept: number; reroll: number | null } | null> {
  const duel = duelOf(view, characterId);
  const pending = view.characters[characterId]?.pending;
  const model = duel && pending && isForDuel(pending.purpose) && modelOf(view, duel);
  if (!model) return null;
  const side = captainOf(duel, characterId) === duel.duelists[0] ? 0 : 1;
  const mayHelp = pending.rerolls < (rulesOf(view).odds.rerolls?.most ?? 0);
  const choices =
    duel.phase === 'opening'
      ? {
          accept: yield* openingOutlook(view, duel, model),
          reroll: mayHelp ? yield* openingOutlook(view, duel, model, side) : null,
        }
      : yield* turnOf(view, duel, model)!.choices(model.position, pending.rerolls);
  const own = ({ chance }: Outlook): number => (side === 0 ? chance : 1 - chance);
  return { accept: own(choices.accept), reroll: choices.reroll && own(choices.reroll) };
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
