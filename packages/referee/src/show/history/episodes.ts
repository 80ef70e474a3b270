import type { TableEvent } from '../../events';
import type { View } from '../../view';

export interface Episode {
  story: number;
  episode: number;
  title: string;
  /** Its events lie between these two, both left out. The running episode has no `before`. */
  after: number;
  before?: number;
}

/** Every episode so far, oldest first, from a log that holds at least the `episode.ended` events. */
export function episodesOf({ time }: View, log: TableEvent[]): Episode[] {
  const running = { ...time.episode, story: time.story.number, episode: time.episode.number };
  const all = [...log.filter((event) => event.type === 'episode.ended'), running];
  return all.map(({ story, episode, title, since }, index) => {
    const next = all[index + 1];
    return { story, episode, title, after: since, before: next && next.since + 1 };
  });
}
