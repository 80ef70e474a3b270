import { m } from '@plot-armor/messages';
import type { Ruleset } from '@plot-armor/referee';

interface GameNames {
  name(): string;
  blurb(): string;
  time(numbers: { story: number; episode: number; scene: number }): string;
}

/** What pages say about a game before its screens have loaded. */
export const gameNames: Record<Ruleset, GameNames> = {
  'childrens-card-games': { name: m.home_cards_name, blurb: m.home_cards_blurb, time: m.table_time_story },
  'shadows-and-friendship': {
    name: m.home_shadows_name,
    blurb: m.home_shadows_blurb,
    time: m.table_time_season,
  },
};
