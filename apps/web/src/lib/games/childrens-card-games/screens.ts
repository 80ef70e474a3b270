import { m } from '@plot-armor/messages';
import { rollsAbove, type EventOf, type TableEvent } from '@plot-armor/referee';
import type { GameScreens, Roll, Verdict } from '$lib/games/screens';
import Field from './stage/Field.svelte';
import Status from './stage/Status.svelte';

function why({ stat, number, dice: [die = 0], successes }: Roll): string {
  if (die === number) return (successes ? m.stage_why_specialty : m.stage_why_equal)({ die });
  const [met, missed] = rollsAbove(stat, number)
    ? [m.stage_why_above, m.stage_why_not_above]
    : [m.stage_why_below, m.stage_why_not_below];
  return (successes ? met : missed)({ die, number });
}

function verdict(roll: Roll, after: TableEvent[]): Verdict {
  const settled = after.find(
    (event): event is EventOf<'roll.settled'> =>
      event.type === 'roll.settled' && event.characterId === roll.characterId,
  );
  const met = settled?.met ?? roll.successes > 0;
  const narrator = settled && (settled.narrator === 'gm' ? m.stage_gm_narrates : m.stage_player_narrates)();
  return {
    mark: met ? 'success' : 'miss',
    headline: met ? m.stage_success() : roll.successes > 0 ? m.stage_too_late() : m.stage_failure(),
    why: why(roll),
    note: narrator ?? (roll.pending ? m.stage_may_reroll() : undefined),
  };
}

export const cardGamesScreens: GameScreens = {
  markDie: (roll) => (roll.successes > 0 ? 'success' : 'miss'),
  verdict,
  Status,
  Field,
  loadMove: () => import('./move/CardGamesMove.svelte'),
};
