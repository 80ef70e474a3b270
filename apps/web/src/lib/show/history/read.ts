import type { Result } from '@plot-armor/client';
import type { EpisodeAnswer } from '@plot-armor/protocol';
import {
  backdropTypes,
  episodeReelOf,
  finishedDuels,
  recapOf,
  recapTypes,
  reelOf,
  runningDuels,
  sceneryTypes,
  type Episode,
  type EventType,
  type Recap,
  type Reel,
  type PlainEvent,
} from '@plot-armor/referee';
import { api } from '$lib/room/api';
import { readEvents, type Events, type Reader } from '$lib/room/read-events';

/** With no `episode` it is of a duel. */
export interface Recording {
  reel: Reel;
  episode?: Episode;
}

/** The events of several reads as one log, or the first failure. */
async function together(reads: (Events | Promise<Events>)[]): Promise<Events> {
  const events = new Map<number, PlainEvent>();
  for (const read of await Promise.all(reads)) {
    if (!read.ok) return read;
    for (const event of read.value) events.set(event.seq, event);
  }
  return { ok: true, value: [...events.values()].sort((a, b) => a.seq - b.seq) };
}

async function readScenery(reader: Reader, before: number): Promise<Events> {
  const last = await api.log(reader.key, { before, limit: 1, types: 'scene.ended' });
  if (!last.ok) return last;
  return readEvents(reader, sceneryTypes, { after: (last.value.events[0]?.seq ?? 1) - 1, before });
}

/** The duel that starts at `seq`, or null where there is none. With `types` it has only those, and no scenery. */
export async function readReel(
  reader: Reader,
  seq: number,
  types?: EventType[],
): Promise<Result<Reel | null>> {
  const { view } = reader;
  const around = await readEvents(reader, [...backdropTypes, 'duel.ended']);
  if (!around.ok) return around;
  const ended = finishedDuels(around.value).find(({ startedAt }) => startedAt === seq);
  if (!ended && !runningDuels(view).some((duel) => duel.seq === seq)) return { ok: true, value: null };
  const log = await together([
    around,
    readEvents(reader, types, { after: seq - 1, before: ended && ended.seq + 1 }),
    ...(types ? [] : [readScenery(reader, seq)]),
  ]);
  return log.ok ? { ok: true, value: reelOf(view, log.value, seq) } : log;
}

/** An episode with its reel, or null where the table has had none with these numbers. */
export async function readEpisode(
  reader: Reader,
  numbers: Pick<Episode, 'story' | 'episode'>,
): Promise<Result<Recording | null>> {
  const { roomId, token } = reader.key;
  const found = await api.call<EpisodeAnswer>(`/api/rooms/${encodeURIComponent(roomId)}/episode`, {
    token,
    query: numbers,
  });
  if (!found.ok) return [400, 404].includes(found.status) ? { ok: true, value: null } : found;
  const { view, ...episode } = found.value;
  const log = await readEvents(reader, undefined, { after: episode.after, before: episode.before });
  return log.ok ? { ok: true, value: { episode, reel: episodeReelOf(view, log.value) } } : log;
}

/** The recap of the episode before the one that began at `since`, or null in the first. */
export async function readRecap(reader: Reader, since: number): Promise<Result<Recap | null>> {
  const [last, ends] = await Promise.all([
    api.log(reader.key, { before: since + 1, limit: 1, types: 'episode.ended' }),
    readEvents(reader, ['duel.ended'], { after: since }),
  ]);
  if (!last.ok) return last;
  if (!ends.ok) return ends;
  const [episode] = last.value.events;
  if (episode?.type !== 'episode.ended') return { ok: true, value: null };
  // A duel that ran through the whole episode runs still, or has ended since.
  const carried = [
    ...runningDuels(reader.view).map(({ seq }) => seq),
    ...finishedDuels(ends.value).map(({ startedAt }) => startedAt),
  ].filter((seq) => seq <= episode.since);
  const log = await together([
    readEvents(reader, recapTypes, { after: episode.since, before: episode.seq }),
    ...carried.map((seq) => readEvents(reader, ['duel.started'], { after: seq - 1, before: seq + 1 })),
  ]);
  return log.ok ? { ok: true, value: recapOf(episode, log.value) } : log;
}
