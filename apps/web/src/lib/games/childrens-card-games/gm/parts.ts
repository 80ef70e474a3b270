import { m } from '@plot-armor/messages';
import type { GmParts } from '$lib/room/game';
import Prizes from '../deck/Prizes.svelte';
import DowntimeItem from './DowntimeItem.svelte';
import { ending } from './ending';
import LadderCorrection from './LadderCorrection.svelte';

export default {
  endStory: m.gm_end_story,
  ending,
  ruleHints: { gentleRerolls: m.gm_rule_gentle_rerolls },
  Correction: LadderCorrection,
  Prizes,
  stake: (cardId) => ({ type: 'card.stake', cardId }),
  SceneItems: DowntimeItem,
} satisfies GmParts;
