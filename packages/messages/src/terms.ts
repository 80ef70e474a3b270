import type { Ruleset, Span, Stat } from '@plot-armor/referee';
import { m } from '../generated/messages.js';
import { games } from './games';
import type { Voice } from './voice';

export type { Voice };

export function gameName(ruleset: Ruleset, voice: Voice = {}): string {
  return games[ruleset].name({}, voice);
}

/** Games that share a stat share its name. */
export function statName(stat: Stat, voice: Voice): string {
  const owner = Object.values(games).find(({ stats }) => stats[stat]);
  return owner?.stats[stat]?.({}, voice) ?? stat;
}

/** "Scene 2", "Episode 3", and "Story 1" or "Season 1" as the game calls it. */
export function periodName(ruleset: Ruleset, span: Span, number: number, voice: Voice = {}): string {
  return { scene: m.term_scene, episode: m.term_episode, story: games[ruleset].story }[span](
    { number },
    voice,
  );
}
