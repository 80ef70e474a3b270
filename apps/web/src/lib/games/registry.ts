import { m } from '@plot-armor/messages';
import type { Ruleset } from '@plot-armor/referee';
import type { Game } from '$lib/room/game';

/** What the home page says of a game without fetching it, and the way to fetch it. */
interface Listing {
  blurb(): string;
  credit(): string;
  licence?: { name: string; url: string };
  load(): Promise<{ default: Game }>;
}

export const games: Record<Ruleset, Listing> = {
  'childrens-card-games': {
    blurb: m.home_cards_blurb,
    credit: m.home_credit_cards,
    load: () => import('./childrens-card-games/game'),
  },
  'shadows-and-friendship': {
    blurb: m.home_shadows_blurb,
    credit: m.home_credit_shadows,
    licence: { name: 'CC BY 4.0', url: 'https://creativecommons.org/licenses/by/4.0/' },
    load: () => import('./shadows-and-friendship/game'),
  },
};
