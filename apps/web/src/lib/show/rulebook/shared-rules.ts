import { m } from '@plot-armor/messages';
import type { Part, Rule } from '$lib/room/game';
import TrackFigure from './TrackFigure.svelte';

/** `bothSucceed` says how the game ranks two successes in an opposed contest. */
export function conflictRules(bothSucceed: string): Rule[] {
  return [
    { ids: 'T5', title: m.rules_t5_title(), text: m.rules_t5(), ruling: m.rules_t5_ruling() },
    { ids: 'T7', title: m.rules_t7_title(), text: m.rules_t7({ bothSucceed }), ruling: m.rules_t7_ruling() },
    { ids: 'T8', title: m.rules_t8_title(), text: m.rules_t8(), ruling: m.rules_t8_ruling() },
    { ids: 'T6', title: m.rules_t6_title(), text: m.rules_t6(), house: m.rules_t6_house() },
  ];
}

interface DuelWords {
  opening: Pick<Rule, 'ids' | 'text'>;
  turns: Pick<Rule, 'ids' | 'text' | 'Figure'>;
  victory: string;
  cheerHelps: string;
}

export function duelPart({ opening, turns, victory, cheerHelps }: DuelWords): Part {
  return {
    anchor: 'duels',
    title: m.rules_part_duels(),
    rules: [
      { ids: 'D1', title: m.rules_d1_title(), text: m.rules_d1(), house: m.rules_d1_house() },
      { ...opening, title: m.rules_d2_title(), ruling: m.rules_d2_ruling() },
      { ...turns, title: m.rules_d3_title(), house: m.rules_d3_house() },
      { ids: 'D4', title: m.rules_d4_title(), text: m.rules_d4(), Figure: TrackFigure },
      { ids: 'D5', title: m.rules_d5_title(), text: victory, house: m.rules_d5_house() },
      { ids: 'D6', title: m.rules_d6_title(), text: m.rules_d6() },
      {
        ids: 'D7',
        title: m.rules_d7_title(),
        text: m.rules_d7(),
        ruling: m.rules_d7_ruling(),
        house: m.rules_d7_house(),
      },
      { ids: 'D8', title: m.rules_d8_title(), text: m.rules_d8(), house: cheerHelps },
      { ids: 'W1', title: m.rules_w1_title(), text: m.rules_w1() },
    ],
  };
}

export function groupPart(): Part {
  return {
    anchor: 'teams',
    title: m.rules_part_group(),
    ruling: m.rules_group_ruling(),
    rules: [
      { ids: 'D10', title: m.rules_d10_title(), text: m.rules_d10() },
      { ids: 'D11', title: m.rules_d11_title(), text: m.rules_d11() },
      { ids: 'D12', title: m.rules_d12_title(), text: m.rules_d12() },
    ],
  };
}

export function tablePart(time: string): Part {
  return {
    anchor: 'table',
    title: m.rules_part_table(),
    rules: [
      { ids: 'T1', title: m.rules_t1_title(), text: m.rules_t1() },
      { ids: 'T2', title: m.rules_t2_title(), text: time },
      { ids: 'T3', title: m.rules_t3_title(), text: m.rules_t3() },
      { ids: 'T4', title: m.rules_t4_title(), text: m.rules_t4(), ruling: m.rules_t4_ruling() },
      { ids: 'T9', title: m.rules_t9_title(), text: m.rules_t9(), ruling: m.rules_t9_ruling() },
      { ids: 'T10', title: m.rules_t10_title(), text: m.rules_t10(), ruling: m.rules_t10_ruling() },
      { ids: 'T11', title: m.rules_t11_title(), text: m.rules_t11(), ruling: m.rules_t11_ruling() },
      { ids: 'T12', title: m.rules_t12_title(), text: m.rules_t12(), ruling: m.rules_t12_ruling() },
      { ids: 'T13', title: m.rules_t13_title(), text: m.rules_t13() },
      { ids: 'T14', title: m.rules_t14_title(), text: m.rules_t14() },
    ],
  };
}
