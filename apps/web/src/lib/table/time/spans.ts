import { m } from '@plot-armor/messages';
import type { Span } from '@plot-armor/referee';
import type { GmParts } from '$lib/room/game';

export function endLabel({ endStory }: GmParts, span: Span): string {
  return { scene: m.gm_end_scene, episode: m.gm_end_episode, story: endStory }[span]();
}
