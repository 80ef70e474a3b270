import type { Character, Ruleset } from '@plot-armor/referee';
import type { Component } from 'svelte';
import PlotButton from '$lib/games/shadows-and-friendship/plot/PlotButton.svelte';
import DeckNudge from '$lib/games/childrens-card-games/deck/DeckNudge.svelte';
import CardGamesStatus from '$lib/games/childrens-card-games/sheet/CastStatus.svelte';
import ShadowsStatus from '$lib/games/shadows-and-friendship/sheet/CastStatus.svelte';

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
