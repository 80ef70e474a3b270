import type { EventOf, EventType, TableEvent } from '../../events';

/** A public game roll. */
export type DrawnRoll = EventOf<'roll.made' | 'deck.rolled' | 'plot.drawn'> & {
  draw: number;
  dice: number[];
};

/** The rolls made under one secret. */
export interface Series {
  story: number;
  episode: number;
  /** Null where the log has rolls or a secret that nothing announced. */
  commitment: string | null;
  published: EventOf<'dice.published'> | null;
  rolls: DrawnRoll[];
  /** It began on another server, so this one never saw its commitment being made. */
  imported: boolean;
}

/** The events that a check reads. */
export const checkedTypes: EventType[] = [
  'dice.committed',
  'dice.published',
  'roll.made',
  'deck.rolled',
  'plot.drawn',
  'episode.ended',
  'story.ended',
  'room.imported',
];

function isDrawn(event: TableEvent): event is DrawnRoll {
  return 'draw' in event && event.draw !== undefined && event.dice !== undefined;
}

/** Splits a log at each commitment, in the order given. Undone rolls count: they were drawn. */
export function seriesOf(log: TableEvent[]): Series[] {
  const all: Series[] = [];
  let when = { story: 1, episode: 1 };
  const begin = (commitment: string | null): Series => {
    all.push({ ...when, commitment, published: null, rolls: [], imported: false });
    return all.at(-1)!;
  };
  const current = (): Series => (all.at(-1)?.published === null ? all.at(-1)! : begin(null));

  for (const event of log) {
    if (isDrawn(event)) current().rolls.push(event);
    else if (event.type === 'dice.committed') begin(event.commitment);
    else if (event.type === 'dice.published') current().published = event;
    else if (event.type === 'room.imported') for (const series of all) series.imported = true;
    else if (event.type === 'episode.ended' || event.type === 'story.ended') {
      const { story, episode } = event;
      when =
        event.type === 'story.ended' ? { story: story + 1, episode: 1 } : { story, episode: episode + 1 };
      // The next episode's secret is announced just before the old episode's end is.
      Object.assign(current(), when);
    }
  }
  return all;
}
