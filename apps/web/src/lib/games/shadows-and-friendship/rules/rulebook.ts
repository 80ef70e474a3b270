import { m } from '@plot-armor/messages';
import type { Rulebook } from '$lib/room/game';
import { conflictRules, duelPart, groupPart, tablePart } from '$lib/show/rulebook/shared-rules';
import Moves from './Moves.svelte';
import Odds from './Odds.svelte';
import Outcomes from './Outcomes.svelte';
import Picks from './Picks.svelte';
import Prompts from './Prompts.svelte';

export default function shadowsRulebook(): Rulebook {
  const duels = duelPart({
    opening: { ids: 'D2 S7', text: m.rules_d2_shadows() },
    turns: { ids: 'D3 D9 S7', text: m.rules_d3_shadows(), Figure: Moves },
    victory: m.rules_d5_shadows(),
    cheerHelps: m.rules_d8_house_shadows(),
  });
  return {
    lede: m.rules_shadows_lede(),
    cover: [
      { face: 2, tone: 'success' },
      { face: 4, tone: 'match' },
    ],
    parts: [
      {
        anchor: 'character',
        title: m.rules_part_character(),
        rules: [
          { ids: 'S1', title: m.rules_s1_title(), text: m.rules_s1(), Figure: Picks },
          { ids: 'S1', title: m.sheets_player_goal(), text: m.sheets_player_goal_text() },
          { ids: 'S6', title: m.rules_s6_title(), text: m.rules_s6(), ruling: m.rules_s6_ruling() },
        ],
      },
      {
        anchor: 'rolling',
        title: m.rules_part_rolling(),
        rules: [
          { ids: 'S2', title: m.rules_s2_title(), text: m.rules_s2(), Figure: Odds },
          {
            ids: 'S3 S4',
            title: m.rules_s3_title(),
            text: m.rules_s3(),
            ruling: m.rules_s3_ruling(),
            house: m.rules_s3_house(),
          },
          { ids: 'S5', title: m.rules_s5_title(), text: m.rules_s5(), Figure: Outcomes },
          ...conflictRules(m.rules_t7_shadows()),
        ],
      },
      {
        ...duels,
        ruling: m.rules_s7_ruling(),
        rules: [...duels.rules, { ids: 'S10', title: m.rules_s10_title(), text: m.rules_s10() }],
      },
      groupPart(),
      {
        anchor: 'plot',
        title: m.rules_part_plot(),
        rules: [
          {
            ids: 'S8 S9',
            title: m.rules_s8_title(),
            text: m.rules_s8(),
            ruling: m.rules_s8_ruling(),
            Figure: Prompts,
          },
        ],
      },
      tablePart(m.rules_t2_shadows()),
    ],
  };
}
