import { coinsLog, m } from '@plot-armor/messages';
import type { Game } from '$lib/room/game';
import Fields from './Fields.svelte';
import Move from './Move.svelte';
import Summary from './Summary.svelte';

export default {
  log: coinsLog,
  markDie: ({ successes }) => (successes ? 'success' : 'miss'),
  verdict: ({ successes }) => ({
    mark: successes ? 'success' : 'miss',
    headline: (successes ? m.coins_heads : m.coins_tails)(),
    why: '',
  }),
  chance: { assumes: m.coins_blurb },
  loadMove: async () => ({ default: { Move } }),
  loadSheets: async () => ({
    default: { blank: { name: '', number: 4 }, Fields, Summary, pages: [], tags: () => [] },
  }),
  loadGm: async () => ({ default: { endStory: m.gm_end_season } }),
  loadRulebook: async () => ({ default: () => ({ lede: m.coins_blurb(), cover: [], parts: [] }) }),
} satisfies Game;
