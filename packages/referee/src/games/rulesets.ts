import type { Together } from '../engine/records';
import type { CardGamesParts } from './childrens-card-games/state';
import type { Blanks } from './game-rules';
import type { ShadowsParts } from './shadows-and-friendship/state';

// A game is listed in four files, so that a page loads no more than it needs: its id here, what pages ask of it in
// rules.ts, what is stored of it in shapes.ts, and how it decides in index.ts.

interface Parts {
  'childrens-card-games': CardGamesParts;
  'shadows-and-friendship': ShadowsParts;
}

export const rulesets = ['childrens-card-games', 'shadows-and-friendship'] as const;

export type Ruleset = (typeof rulesets)[number];
export type Stat = Parts[Ruleset]['stat'];

/** One part of the state, with every game's fields. Those of the games that a room does not play stay blank. */
export type GameSlice<Part extends keyof Blanks> = Together<
  Extract<Parts[Ruleset], Record<Part, unknown>>[Part]
>;
