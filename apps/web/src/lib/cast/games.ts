import type { Character, Ruleset } from '@plot-armor/referee';
import type { Component } from 'svelte';
import PlotButton from '$lib/plot/PlotButton.svelte';
import DeckNudge from './childrens-card-games/DeckNudge.svelte';
import CardGamesStatus from './childrens-card-games/Status.svelte';
import ShadowsStatus from './shadows-and-friendship/Status.svelte';

interface CastParts {
  /** What play has done to a character. */
  Status: Component<{ character: Character }>;
  /** What a character's owner has yet to prepare. */
  Nudge?: Component<{ character: Character }>;
  Tools?: Component;
}

export const castParts: Record<Ruleset, CastParts> = {
  'childrens-card-games': { Status: CardGamesStatus, Nudge: DeckNudge },
  'shadows-and-friendship': { Status: ShadowsStatus, Tools: PlotButton },
};
