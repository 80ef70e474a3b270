import { m, outcomeText } from '@plot-armor/messages';
import { markDie } from '@plot-armor/referee';
import type { GameScreens } from '$lib/games/screens';
import Status from './stage/Status.svelte';

export const shadowsScreens: GameScreens = {
  markDie: ({ stat, number }, face) => markDie(stat, number, face),
  verdict: ({ successes, stat, number }) => ({
    mark: successes === 0 ? 'miss' : successes === 3 ? 'match' : 'success',
    headline: successes === 1 ? m.stage_one_success() : m.stage_successes({ count: successes }),
    why: (stat === 'shadows' ? m.stage_why_at_most : m.stage_why_at_least)({ number }),
    note: outcomeText(successes),
  }),
  Status,
  loadMove: () => import('./move/ShadowsMove.svelte'),
};
