import { m } from '@plot-armor/messages';
import type { Ruleset } from '@plot-armor/referee';

/** Apart from the games' screens, so that the home page need not load them. */
export const blurbs: Record<Ruleset, () => string> = {
  'childrens-card-games': m.home_cards_blurb,
  'shadows-and-friendship': m.home_shadows_blurb,
};
