import type { Character, Ruleset } from '@plot-armor/referee';
import type { Component } from 'svelte';
import ArmorCorrection from '$lib/games/shadows-and-friendship/ArmorCorrection.svelte';
import LadderCorrection from '$lib/games/childrens-card-games/LadderCorrection.svelte';

interface GmGame {
  downtime: boolean;
  Correction: Component<{ character: Character; ondone: () => void }>;
}

/** Where the GM's tools differ between the games. */
export const gmGames: Record<Ruleset, GmGame> = {
  'childrens-card-games': { downtime: true, Correction: LadderCorrection },
  'shadows-and-friendship': { downtime: false, Correction: ArmorCorrection },
};
