import { m, outcomeText, shadowsLog } from '@plot-armor/messages';
import { markDie } from '@plot-armor/referee';
import type { Game } from '$lib/room/game';
import PlotButton from './plot/PlotButton.svelte';
import CastStatus from './sheet/CastStatus.svelte';
import DuelStatus from './stage/DuelStatus.svelte';

export default {
  log: shadowsLog,
  markDie: ({ stat, number }, face) => markDie(stat, number, face),
  verdict: ({ successes, stat, number }) => ({
    mark: successes === 0 ? 'miss' : successes === 3 ? 'match' : 'success',
    headline: successes === 1 ? m.stage_one_success() : m.stage_successes({ count: successes }),
    why: (stat === 'shadows' ? m.stage_why_at_most : m.stage_why_at_least)({ number }),
    note: outcomeText(successes),
  }),
  DuelStatus,
  duelLabel: ({ title }) => (title ? m.stage_title_duel() : undefined),
  cues: { 'card.named': 'card' },
  CastStatus,
  CastTools: PlotButton,
  requestText(view, command, name) {
    if (command.type !== 'claim.award') return undefined;
    const holder = view.characters[(command.upheld === false ? view.protagonist : command.characterId) ?? ''];
    return m.ask_claim({ name, who: holder?.name ?? '' });
  },
  chance: { assumes: m.show_chance_assumes_shadows, movedBy: ['armor.changed', 'title.held'] },
  recap: { plot: { heading: m.show_recap_plot, tone: 'success' } },
  loadMove: () => import('./move/parts'),
  loadSheets: () => import('./sheet/parts'),
  loadGm: () => import('./gm/parts'),
  loadRulebook: () => import('./rules/rulebook'),
} satisfies Game;
