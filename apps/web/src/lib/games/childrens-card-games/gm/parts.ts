import { m } from '@plot-armor/messages';
import type { GmParts } from '$lib/room/game';
import DowntimeItem from './DowntimeItem.svelte';
import { ending } from './ending';
import LadderCorrection from './LadderCorrection.svelte';

export default {
  endStory: m.gm_end_story,
  ending,
  ruleHints: { gentleRerolls: m.gm_rule_gentle_rerolls },
  Correction: LadderCorrection,
  SceneItems: DowntimeItem,
} satisfies GmParts;
