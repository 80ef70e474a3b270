import type { EventOf, EventType, TableEvent } from '../../events';
import { gameRules } from '../../games/rules';
import type { View } from '../../view';
import { appearingIn, finishedDuels, finishedTournaments, recordTypes, standingEvents } from './records';

const shared = {
  headlines: ['tournament.ended'],
  /** Any event may be pinned. One that another section tells is not told here again. */
  pins: [],
  /** A `duel.started` here is of a duel that was still running when the episode ended. */
  duels: ['duel.ended', 'duel.started'],
  stakes: ['conflict.settled', 'contest.settled', 'poll.closed'],
  injuries: [],
  reveals: ['handout.revealed'],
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
  /** The GM's words for an entry, by its `seq`. Empty words leave it out, and those for `episode` open the recap. */
  reworded: Record<number, string>;
  /** The characters who appeared, in the order in which they did. */
  cast: string[];
}

/** The events of an episode that its recap is made from, beside the pinned ones. */
export const recapTypes: EventType[] = [
  ...new Set<EventType>([
    ...sections.flatMap(({ types }) => types),
    ...recordTypes,
    'character.placed',
    'character.entered',
    'handout.edited',
    'handout.deleted',
    ...eachGame.flatMap(({ retoldBy }) => retoldBy ?? []),
  ]),
];

/** A handout is told once, to its widest audience and under its last title. A deleted one is not told. */
function retellShared(event: TableEvent, log: TableEvent[]): TableEvent | null {
  if (event.type === 'tournament.ended') return finishedTournaments(log).includes(event) ? event : null;
  if (event.type === 'poll.closed') return event.counts.some(Boolean) ? event : null;
  if (event.type !== 'handout.revealed') return event;
  const { handout } = event;
  const later = log.filter(({ seq }) => seq > event.seq);
  if (later.some((each) => each.type === 'handout.revealed' && each.handout.id === handout.id)) return null;
  if (later.some((each) => each.type === 'handout.deleted' && each.handoutId === handout.id)) return null;
  const edits = later.filter((each) => each.type === 'handout.edited');
  const { title } = edits.findLast(({ handoutId }) => handoutId === handout.id) ?? handout;
  return { ...event, handout: { ...handout, title } };
}

function rewordingsIn(log: TableEvent[]): Recap['reworded'] {
  const reworded: Recap['reworded'] = {};
  for (const { rewords, text } of log.filter((event) => event.type === 'recap.reworded'))
    if (text === null) delete reworded[rewords];
    else reworded[rewords] = text;
  return reworded;
}

/** What is worth remembering of an episode, from a viewer's log and the table's pins. */
export function recapOf(
  episode: EventOf<'episode.ended'>,
  log: TableEvent[],
  pins: View['pins'] = {},
): Recap {
  const sofar = standingEvents(log).filter(({ seq }) => seq < episode.seq);
  const finished = new Set(finishedDuels(sofar).map(({ startedAt }) => startedAt));
  const unfinished = sofar.filter(({ type, seq }) => type === 'duel.started' && !finished.has(seq));
  const during = sofar.filter(({ type, seq }) => seq > episode.since && type !== 'duel.started');
  const told = [retellShared, ...eachGame.flatMap(({ retell }) => retell ?? [])].reduce<TableEvent[]>(
    (events, retell) => events.flatMap((event) => retell(event, during) ?? []),
    during,
  );
  const ofEpisode = sofar.filter(({ seq }) => seq > episode.since);
  const entries = [...unfinished, ...told].filter(({ type }) =>
    sections.some(({ types }) => types.includes(type)),
  );
  const pinned = ofEpisode.filter(({ seq }) => seq in pins && entries.every((entry) => entry.seq !== seq));
  return {
    episode,
    sections: sections
      .map(({ section, types }) => ({
        section,
        events: section === 'pins' ? pinned : entries.filter(({ type }) => types.includes(type)),
      }))
      .filter(({ events }) => events.length > 0),
    reworded: rewordingsIn(log),
    cast: [...new Set(ofEpisode.flatMap(appearingIn))],
  };
}
