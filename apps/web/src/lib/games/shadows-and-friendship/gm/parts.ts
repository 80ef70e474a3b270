import { m } from '@plot-armor/messages';
import type { GmParts } from '$lib/room/game';
import ArmorCorrection from './ArmorCorrection.svelte';
import Claims from './Claims.svelte';

export default {
  endStory: m.gm_end_season,
  ruleHints: { matchRenewsArmor: m.gm_rule_match_renews, armorByRole: m.gm_rule_armor_by_role },
  Correction: ArmorCorrection,
  Decisions: Claims,
} satisfies GmParts;
