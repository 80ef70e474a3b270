import { cardGamesLog, injuryName, m } from '@plot-armor/messages';
import { hasGm, rollsAbove, type EventOf, type TableEvent, type View } from '@plot-armor/referee';
import type { Game, RecapSection, Roll, Shot, Verdict } from '$lib/room/game';
import Field from './stage/Field.svelte';
import DeckNudge from './deck/DeckNudge.svelte';
import CastStatus from './sheet/CastStatus.svelte';
import DuelStatus from './stage/DuelStatus.svelte';

function why({ stat, number, dice: [die = 0], successes }: Roll): string {
  if (die === number) return (successes ? m.stage_why_specialty : m.stage_why_equal)({ die });
  const [met, missed] = rollsAbove(stat, number)
    ? [m.stage_why_above, m.stage_why_not_above]
    : [m.stage_why_below, m.stage_why_not_below];
  return (successes ? met : missed)({ die, number });
}

function verdict(roll: Roll, after: TableEvent[], view: View): Verdict {
  const settled = after.find(
    (event): event is EventOf<'roll.settled'> =>
      event.type === 'roll.settled' && event.characterId === roll.characterId,
  );
  const met = settled?.met ?? roll.successes > 0;
  const others = hasGm(view) ? m.stage_gm_narrates : m.nogm_narrates;
  const narrator = settled && (settled.narrator === 'gm' ? others : m.stage_player_narrates)();
  return {
    mark: met ? 'success' : 'miss',
    headline: met ? m.stage_success() : roll.successes > 0 ? m.stage_too_late() : m.stage_failure(),
    why: why(roll),
    note: narrator ?? (roll.pending ? m.stage_may_reroll() : undefined),
  };
}

function cutIn(event: TableEvent): Shot | undefined {
  if (event.type === 'character.died')
    return { title: m.stage_cut_death(), tone: 'danger', cast: [event.characterId], expression: 'sad' };
  if (event.type !== 'trap.flipped') return undefined;
  const { characterId, card } = event;
  return { title: m.stage_cut_trap(), tone: 'trap', cast: [characterId], caption: card.name, card };
}

const injuries: RecapSection = {
  heading: m.show_recap_injuries,
  tone: 'danger',
  words(event, view) {
    if (event.type !== 'roll.settled' || !event.injury) return undefined;
    const name = view.characters[event.characterId]?.name ?? '';
    return {
      text: m.show_recap_injury({ name, injury: injuryName(event.injury) }),
      quote: event.injury.note,
    };
  },
};

export default {
  log: cardGamesLog,
  markDie: (roll) => (roll.successes > 0 ? 'success' : 'miss'),
  verdict,
  DuelStatus,
  Field,
  prizes: ({ prizes }) => prizes.map(({ characterId, card }) => ({ ...card, characterId })),
  sceneLabel: ({ time }) => (time.downtime ? m.stage_downtime() : undefined),
  cutIn,
  cues: { 'card.played': 'card', 'trap.set': 'card', 'trap.flipped': 'sting' },
  CastStatus,
  CastNudge: DeckNudge,
  chance: {
    assumes: m.show_chance_assumes_cards,
    movedBy: ['roll.made', 'roll.settled', 'reroll.regained', 'character.recovered'],
  },
  recap: { injuries },
  replay: { acts: ['move.declared', 'trap.set', 'trap.flipped'], leadIns: ['card.played'] },
  loadMove: () => import('./move/parts'),
  loadSheets: () => import('./sheet/parts'),
  loadGm: () => import('./gm/parts'),
  loadRulebook: () => import('./rules/rulebook'),
} satisfies Game;
