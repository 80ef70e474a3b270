import { boxName, listText, m, statName } from '@plot-armor/messages';
import { rerollBoxes } from '@plot-armor/referee';
import type { Part, Rulebook } from '$lib/room/game';
import { conflictRules, duelPart, groupPart, tablePart } from '$lib/show/rulebook/shared-rules';
import Cards from './Cards.svelte';
import Ladder from './Ladder.svelte';
import Odds from './Odds.svelte';
import { voice } from '$lib/show/rulebook/voice';

function rerollPart(): Part {
  const names = listText(
    rerollBoxes.map((box) => boxName(box, voice)),
    voice,
  );
  return {
    anchor: 'rerolls',
    title: m.rules_part_rerolls(),
    rules: [
      {
        ids: 'C8',
        title: m.rules_c8_title(),
        text: m.rules_c8({ boxes: names }),
        ruling: m.rules_c8_ruling(),
      },
      { ids: 'C9', title: m.rules_c9_title(), text: m.rules_c9() },
      {
        ids: 'C10',
        title: m.rules_c10_title(),
        text: m.rules_c10(),
        ruling: m.rules_c10_ruling(),
        house: m.rules_c10_house(),
        Figure: Ladder,
      },
      { ids: 'C11', title: m.rules_c11_title(), text: m.rules_c11(), ruling: m.rules_c11_ruling() },
      { ids: 'C12', title: m.rules_c12_title(), text: m.rules_c12(), ruling: m.rules_c12_ruling() },
    ],
  };
}

function deckPart(bullshit: string): Part {
  return {
    anchor: 'decks',
    title: m.rules_part_deck(),
    rules: [
      { ids: 'C13', title: m.rules_c13_title(), text: m.rules_c13(), Figure: Cards },
      { ids: 'C14', title: m.rules_c14_title(), text: m.rules_c14(), ruling: m.rules_c14_ruling() },
      { ids: 'C15', title: m.rules_c15_title(), text: m.rules_c15({ bullshit }) },
      { ids: 'C16', title: m.rules_c16_title(), text: m.rules_c16(), ruling: m.rules_c16_ruling() },
      { ids: 'C17', title: m.rules_c17_title(), text: m.rules_c17(), ruling: m.rules_c17_ruling() },
      { ids: 'C19', title: m.rules_c19_title(), text: m.rules_c19(), ruling: m.rules_c19_ruling() },
      { ids: 'C20', title: m.rules_c20_title(), text: m.rules_c20(), ruling: m.rules_c20_ruling() },
    ],
  };
}

export default function cardGamesRulebook(): Rulebook {
  const bullshit = statName('bullshit', voice);
  return {
    lede: m.rules_cards_lede(),
    cover: [{ face: 10, tone: 'match' }],
    parts: [
      {
        anchor: 'character',
        title: m.rules_part_character(),
        rules: [
          { ids: 'C1', title: m.rules_c1_title(), text: m.rules_c1() },
          { ids: 'C18', title: m.rules_c18_title(), text: m.rules_c18() },
        ],
      },
      {
        anchor: 'rolling',
        title: m.rules_part_rolling(),
        rules: [
          { ids: 'C2 C3', title: m.rules_c2_title(), text: m.rules_c2({ bullshit }), Figure: Odds },
          { ids: 'C4', title: m.rules_c4_title(), text: m.rules_c4(), ruling: m.rules_c4_ruling() },
          { ids: 'C5', title: m.rules_c5_title(), text: m.rules_c5({ bullshit }) },
          ...conflictRules(m.rules_t7_cards()),
        ],
      },
      rerollPart(),
      duelPart({
        opening: { ids: 'D2 C6', text: m.rules_d2_cards() },
        turns: { ids: 'D3 D9 C7', text: m.rules_d3_cards({ bullshit }) },
        victory: m.rules_d5_cards(),
        cheerHelps: m.rules_d8_house_cards(),
      }),
      deckPart(bullshit),
      groupPart(),
      tablePart(m.rules_t2_cards()),
    ],
  };
}
