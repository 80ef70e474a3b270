import { gameRules, rulesOf, stats } from '../games/rules';
import type { Stat } from '../games/rulesets';
import { stakesAwaiting } from '../play/contests/evolve';
import { allDuels, duelOf, mayRollFinal, type Duelists, type Partners } from '../play/duel/queries';
import { duelStats } from '../play/rolls/options';
import { matchStarts } from '../play/tournament/options';
import { tracks } from '../table/room/settings';
import type { Draft, Drafts, Picker } from './picker';

export function anyStat(pick: Picker): Stat | undefined {
  return pick.pick(gameRules[pick.view.room.ruleset].stats);
}

function lineup(pick: Picker): { duelists: Duelists; partners?: Partners } {
  const [challenger = '', defender = '', ...others] = pick.several(pick.pick([2, 2, 2, 3, 4, 5]));
  const split = pick.int(0, others.length);
  return {
    duelists: [challenger, defender],
    partners: others.length > 0 ? [others.slice(0, split), others.slice(split)] : undefined,
  };
}

export function startDraft(pick: Picker): Draft<'duel.start'> {
  const match = pick.maybe(50, pick.pick(matchStarts(pick.view).filter(({ waits }) => !waits)))?.match;
  const { duelists, partners } =
    pick.maybe(30, pick.pick(Object.values(pick.view.proposals))) ?? lineup(pick);
  return {
    ...(match ? { duelists: match.sides, matchId: match.id } : { duelists, partners }),
    stakes: { ...pick.stakes(), sealed: pick.percent(40) },
    track: pick.maybe(80, pick.pick([3, ...tracks] as const)),
    alongside: pick.maybe(80, true),
    autopilot: pick.maybe(15, true),
    music: pick.music(),
  };
}

/** What a roll has in both games. */
export function rollDraft(pick: Picker): Draft<'roll.make'> {
  const { view } = pick;
  const characterId = pick.percent(70)
    ? pick.awaited()
    : pick.character(({ id }) => pick.percent(20) || stakesAwaiting(view, id));
  const duel = duelOf(view, characterId);
  const { cheerStat } = rulesOf(view);
  const basics = { ...pick.as(characterId), narration: pick.maybe(30, pick.text()) };
  if (!duel)
    return pick.duel && pick.percent(stakesAwaiting(view, characterId) ? 15 : 70)
      ? { ...basics, stat: cheerStat, cheer: pick.duelist() }
      : { ...basics, stat: anyStat(pick) ?? cheerStat };
  const allowed = duelStats(rulesOf(view), duel);
  return {
    ...basics,
    stat: pick.thing(stats, (stat) => allowed.includes(stat)) ?? cheerStat,
    final: pick.percent(mayRollFinal(duel, characterId) ? 85 : 2),
  };
}

/** Commands about characters, conflicts and duels that both games share. */
export const duelDrafts = {
  'character.enter': (pick) => ({ characterId: pick.id(pick.view.characters, ({ hidden }) => hidden) }),
  'character.discard': (pick) => ({ characterId: pick.id(pick.view.characters, ({ hidden }) => hidden) }),
  'character.retire': (pick) => pick.as(pick.character()),
  'character.recall': (pick) => pick.as(pick.id(pick.view.characters, ({ retired }) => retired)),
  'character.assign': (pick) => ({
    characterId: pick.character(),
    seatId: pick.maybe(80, pick.seat()) ?? null,
  }),

  'stakes.reveal'(pick) {
    const { conflicts, contests } = pick.view;
    return {
      of: pick.id(
        [...Object.values({ ...conflicts, ...contests }), ...allDuels(pick.view)],
        ({ stakes }) => !stakes,
      ),
    };
  },
  'conflict.open': (pick) => ({
    characterId: pick.character(),
    stakes: { ...pick.stakes(), sealed: pick.percent(50) },
    stat: pick.maybe(30, anyStat(pick)),
  }),
  'conflict.reword': (pick) => ({
    conflictId: pick.id(pick.view.conflicts),
    stakes: { ...pick.stakes(), sealed: pick.maybe(50, pick.percent(50)) },
    stat: pick.maybe(30, anyStat(pick)),
  }),
  'conflict.withdraw': (pick) => ({ conflictId: pick.id(pick.view.conflicts) }),

  'duel.propose'(pick) {
    const sides = lineup(pick);
    return { by: pick.owner(sides.duelists[0]), ...sides, stakes: pick.stakes() };
  },
  'proposal.drop'(pick) {
    const proposalId = pick.id(pick.view.proposals);
    return { by: pick.view.proposals[proposalId]?.by, proposalId };
  },
  'duel.start': startDraft,
  'duel.feature': (pick) => ({ duelId: pick.id(allDuels(pick.view)) }),
  'duel.raise': (pick) => ({
    ...pick.duelId(),
    win: pick.maybe(70, pick.text()),
    lose: pick.maybe(70, pick.text()),
  }),
  'stat.call': (pick) => ({ ...pick.duelId(), stat: pick.maybe(80, anyStat(pick)) ?? null }),
  'life.set': (pick) => ({
    by: pick.owner(pick.duelist()),
    characterId: pick.duelist(),
    life: pick.int(0, 80) * 100,
  }),
  'duel.concede': (pick) => pick.as(pick.duelist()),
  'duel.cancel': (pick) => pick.duelId(),
  'duel.correct': (pick) => ({
    ...pick.duelId(),
    boxes: pick.maybe(80, { [pick.duelist()]: pick.int(0, 5) }),
    turn: pick.maybe(40, pick.duelist()),
  }),
} satisfies Partial<Drafts>;
