import { gameRules, stats } from '../games/rules';
import type { Stat } from '../games/rulesets';
import { isDueling, mayRollFinal, runningDuel } from '../play/duel/queries';
import { tracks } from '../table/room/settings';
import type { Draft, Drafts, Picker } from './picker';

function anyStat(pick: Picker): Stat | undefined {
  return pick.pick(gameRules[pick.view.room.ruleset].stats);
}

/** What a roll has in both games. */
export function rollDraft(pick: Picker): Draft<'roll.make'> {
  const { view } = pick;
  const duel = runningDuel(view);
  const characterId = pick.percent(75) ? pick.awaited() : pick.character();
  const basics = { ...pick.as(characterId), narration: pick.maybe(30, pick.text()) };
  if (!duel || !isDueling(view, characterId))
    return duel && pick.percent(60)
      ? { ...basics, stat: 'friendship', cheer: pick.duelist() }
      : { ...basics, stat: anyStat(pick) ?? 'friendship' };
  const { openingStats, turnStats } = gameRules[view.room.ruleset];
  const allowed = duel.phase === 'opening' ? openingStats : duel.called ? [duel.called] : turnStats;
  return {
    ...basics,
    stat: pick.thing(stats, (stat) => allowed.includes(stat)) ?? 'friendship',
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
    const { conflicts, duel } = pick.view;
    return { of: pick.id([...Object.values(conflicts), ...(duel ? [duel] : [])], ({ stakes }) => !stakes) };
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
    const duelists = pick.duelists();
    return { by: pick.owner(duelists[0]), duelists, stakes: pick.stakes() };
  },
  'proposal.drop'(pick) {
    const proposalId = pick.id(pick.view.proposals);
    return { by: pick.view.proposals[proposalId]?.by, proposalId };
  },
  'duel.start': (pick) => ({
    duelists: pick.maybe(30, pick.pick(Object.values(pick.view.proposals)))?.duelists ?? pick.duelists(),
    stakes: { ...pick.stakes(), sealed: pick.percent(40) },
    track: pick.maybe(80, pick.pick([3, ...tracks] as const)),
  }),
  'duel.raise': (pick) => ({ win: pick.maybe(70, pick.text()), lose: pick.maybe(70, pick.text()) }),
  'stat.call': (pick) => ({ stat: pick.maybe(80, anyStat(pick)) ?? null }),
  'life.set': (pick) => ({
    by: pick.owner(pick.duelist()),
    characterId: pick.duelist(),
    life: pick.int(0, 80) * 100,
  }),
  'duel.concede': (pick) => pick.as(pick.duelist()),
  'duel.cancel': () => ({}),
  'duel.correct': (pick) => ({
    boxes: pick.maybe(80, { [pick.duelist()]: pick.int(0, 5) }),
    turn: pick.maybe(40, pick.duelist()),
  }),
} satisfies Partial<Drafts>;
