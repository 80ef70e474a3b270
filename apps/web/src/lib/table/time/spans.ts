import { m } from '@plot-armor/messages';
import type { Ruleset, Span } from '@plot-armor/referee';

export function endLabel(ruleset: Ruleset, span: Span): string {
  const story = { 'childrens-card-games': m.gm_end_story, 'shadows-and-friendship': m.gm_end_season }[
    ruleset
  ];
  return { scene: m.gm_end_scene, episode: m.gm_end_episode, story }[span]();
}
