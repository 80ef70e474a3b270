import { runSheetOf, type Prepared, type View } from '@plot-armor/referee';

/** The run sheet as the GM reads it in play. */
export interface Script {
  /** The item that was last run in this episode. */
  running: Prepared | undefined;
  next: Prepared | undefined;
  later: Prepared[];
  /** The other items that are done, by episode, with the latest episode first. */
  finished: { story: number; episode: number; items: Prepared[] }[];
}

export function scriptOf(view: View): Script {
  const items = runSheetOf(view);
  const [latest] = items
    .filter(({ finished }) => finished?.ran)
    .sort((a, b) => b.finished!.seq - a.finished!.seq);
  const running = (latest?.finished?.seq ?? 0) > view.time.episode.since ? latest : undefined;
  const waiting = items.filter(({ done }) => !done);
  const next = waiting.find(({ place }) => place > (latest?.place ?? -1)) ?? waiting[0];

  const episodes = new Map<string, Script['finished'][number]>();
  for (const item of items) {
    if (!item.finished || item === running) continue;
    const { story, episode } = item.finished;
    const group = episodes.get(`${story}.${episode}`) ?? { story, episode, items: [] };
    episodes.set(`${story}.${episode}`, { ...group, items: [...group.items, item] });
  }
  return {
    running,
    next,
    later: waiting.filter((item) => item !== next),
    finished: [...episodes.values()].sort((a, b) => b.story - a.story || b.episode - a.episode),
  };
}
