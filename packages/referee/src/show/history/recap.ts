import type { EventOf, EventType, TableEvent } from '../../events';

const sections = {
  duels: ['duel.ended'],
  stakes: ['conflict.settled'],
  injuries: ['roll.settled', 'character.died'],
  reveals: ['character.entered', 'relationship.revealed', 'handout.revealed', 'card.revealed'],
  plot: ['plot.drawn', 'plot.answered', 'outfit.changed', 'title.held'],
} as const satisfies Record<string, EventType[]>;

export type RecapSection = keyof typeof sections;

export interface Recap {
  episode: EventOf<'episode.ended'>;
  /** Only those with something to tell. */
  sections: { section: RecapSection; events: TableEvent[] }[];
}

/** The events that a recap is made from. */
export const recapTypes: EventType[] = [...Object.values(sections).flat(), 'injury.edited'];

function matters(event: TableEvent): boolean {
  if (event.type === 'roll.settled') return event.injury !== undefined;
  return event.type !== 'title.held' || event.loserId !== undefined;
}

/** What is worth remembering of an episode, from a viewer's log. */
export function recapOf(episode: EventOf<'episode.ended'>, log: TableEvent[]): Recap {
  const standing = log.filter(({ seq, struck }) => !struck && seq > episode.since && seq < episode.seq);
  const edits = new Map(
    standing.filter((event) => event.type === 'injury.edited').map(({ injury }) => [injury.id, injury]),
  );
  const told = standing
    .filter(matters)
    .map((event) =>
      event.type === 'roll.settled' && event.injury
        ? { ...event, injury: edits.get(event.injury.id) ?? event.injury }
        : event,
    );
  return {
    episode,
    sections: (Object.entries(sections) as [RecapSection, readonly EventType[]][])
      .map(([section, types]) => ({ section, events: told.filter(({ type }) => types.includes(type)) }))
      .filter(({ events }) => events.length > 0),
  };
}
