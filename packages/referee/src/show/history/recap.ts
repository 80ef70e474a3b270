import type { EventOf, EventType, TableEvent } from '../../events';
import { gameRules } from '../../games/rules';

const shared = {
  duels: ['duel.ended'],
  stakes: ['conflict.settled', 'contest.settled'],
  injuries: [],
  reveals: ['character.entered', 'handout.revealed'],
  plot: [],
} as const satisfies Record<string, EventType[]>;

export type RecapSection = keyof typeof shared;

const eachGame = Object.values(gameRules);
const sections = (Object.keys(shared) as RecapSection[]).map((section) => ({
  section,
  types: [...shared[section], ...eachGame.flatMap(({ recap }) => recap?.[section] ?? [])],
}));

export interface Recap {
  episode: EventOf<'episode.ended'>;
  /** Only those with something to tell. */
  sections: { section: RecapSection; events: TableEvent[] }[];
}

/** The events that a recap is made from. */
export const recapTypes: EventType[] = sections.flatMap(({ types }) => types);

/** What is worth remembering of an episode, from a viewer's log. */
export function recapOf(episode: EventOf<'episode.ended'>, log: TableEvent[]): Recap {
  const standing = log.filter(({ seq, struck }) => !struck && seq > episode.since && seq < episode.seq);
  const told = eachGame.reduce(
    (events, { retell }) => (retell ? events.flatMap((event) => retell(event, standing) ?? []) : events),
    standing,
  );
  return {
    episode,
    sections: sections
      .map(({ section, types }) => ({
        section,
        events: told.filter(({ type }) => types.some((each) => each === type)),
      }))
      .filter(({ events }) => events.length > 0),
  };
}
