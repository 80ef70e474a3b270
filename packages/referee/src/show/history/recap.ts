import type { EventOf, EventType, TableEvent } from '../../events';
import { gameRules } from '../../games/rules';
import { finishedDuels, finishedTournaments, recordTypes, standingEvents } from './records';

const shared = {
  headlines: ['tournament.ended'],
  /** A `duel.started` here is of a duel that was still running when the episode ended. */
  duels: ['duel.ended', 'duel.started'],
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
export const recapTypes: EventType[] = [
  ...new Set<EventType>([
    ...sections.flatMap(({ types }) => types),
    ...recordTypes,
    'handout.edited',
    'handout.deleted',
    ...eachGame.flatMap(({ retoldBy }) => retoldBy ?? []),
  ]),
];

/** A handout is told once, to its widest audience and under its last title. A deleted one is not told. */
function retellShared(event: TableEvent, log: TableEvent[]): TableEvent | null {
  if (event.type === 'tournament.ended') return finishedTournaments(log).includes(event) ? event : null;
  if (event.type !== 'handout.revealed') return event;
  const { handout } = event;
  const later = log.filter(({ seq }) => seq > event.seq);
  if (later.some((each) => each.type === 'handout.revealed' && each.handout.id === handout.id)) return null;
  if (later.some((each) => each.type === 'handout.deleted' && each.handoutId === handout.id)) return null;
  const edits = later.filter((each) => each.type === 'handout.edited');
  const { title } = edits.findLast(({ handoutId }) => handoutId === handout.id) ?? handout;
  return { ...event, handout: { ...handout, title } };
}

/** What is worth remembering of an episode, from a viewer's log. */
export function recapOf(episode: EventOf<'episode.ended'>, log: TableEvent[]): Recap {
  const sofar = standingEvents(log).filter(({ seq }) => seq < episode.seq);
  const finished = new Set(finishedDuels(sofar).map(({ startedAt }) => startedAt));
  const unfinished = sofar.filter(({ type, seq }) => type === 'duel.started' && !finished.has(seq));
  const during = sofar.filter(({ type, seq }) => seq > episode.since && type !== 'duel.started');
  const told = [retellShared, ...eachGame.flatMap(({ retell }) => retell ?? [])].reduce<TableEvent[]>(
    (events, retell) => events.flatMap((event) => retell(event, during) ?? []),
    during,
  );
  return {
    episode,
    sections: sections
      .map(({ section, types }) => ({
        section,
        events: [...unfinished, ...told].filter(({ type }) => types.includes(type)),
      }))
      .filter(({ events }) => events.length > 0),
  };
}
