import type { Result } from '@plot-armor/client';
import type { EpisodeAnswer, SharedAnswer } from '@plot-armor/protocol';
import {
  backdropTypes,
  episodeReplayLog,
  finishedDuels,
  recapOf,
  recapTypes,
  duelReplayLog,
  runningDuels,
  sceneryTypes,
  type Episode,
  type EventType,
  type Recap,
  type ReplayLog,
  type TableEvent,
} from '@plot-armor/referee';
import { api } from '$lib/room/api';
import type { Feed } from '$lib/room/feed.svelte';
import { readEvents, type Events, type LogAccess } from '$lib/room/read-events';

/** With no `episode` it is of a duel. */
export interface Recording {
  replayLog: ReplayLog;
  episode?: Episode;
}

/** The events of several reads as one log, or the first failure. */
async function together(reads: (Events | Promise<Events>)[]): Promise<Events> {
  const events = new Map<number, TableEvent>();
  for (const read of await Promise.all(reads)) {
    if (!read.ok) return read;
    for (const event of read.value) events.set(event.seq, event);
  }
  return { ok: true, value: [...events.values()].sort((a, b) => a.seq - b.seq) };
}

async function readScenery(access: LogAccess, before: number): Promise<Events> {
  const last = await api.log(access.key, { before, limit: 1, types: 'scene.ended' });
  if (!last.ok) return last;
  return readEvents(access, sceneryTypes, { after: (last.value.events[0]?.seq ?? 1) - 1, before });
}

/** The duel that starts at `seq`, or null where there is none. With `types` it has only those, and no scenery. */
export async function readDuelLog(
  access: LogAccess,
  seq: number,
  types?: EventType[],
): Promise<Result<ReplayLog | null>> {
  const { view } = access;
  const around = await readEvents(access, [...backdropTypes, 'duel.ended']);
  if (!around.ok) return around;
  const ended = finishedDuels(around.value).find(({ startedAt }) => startedAt === seq);
  if (!ended && !runningDuels(view).some((duel) => duel.seq === seq)) return { ok: true, value: null };
  const log = await together([
    around,
    readEvents(access, types, { after: seq - 1, before: ended && ended.seq + 1 }),
    ...(types ? [] : [readScenery(access, seq)]),
  ]);
  return log.ok ? { ok: true, value: duelReplayLog(view, log.value, seq) } : log;
}

/** An episode with its replay, or null where the table has had none with these numbers. */
export async function readEpisode(
  access: LogAccess,
  numbers: Pick<Episode, 'story' | 'episode'>,
): Promise<Result<Recording | null>> {
  const { roomId, token } = access.key;
  const found = await api.call<EpisodeAnswer>(`/api/rooms/${encodeURIComponent(roomId)}/episode`, {
    token,
    query: numbers,
  });
  if (!found.ok) return [400, 404].includes(found.status) ? { ok: true, value: null } : found;
  const { view, ...episode } = found.value;
  const log = await readEvents(access, undefined, { after: episode.after, before: episode.before });
  return log.ok ? { ok: true, value: { episode, replayLog: episodeReplayLog(view, log.value) } } : log;
}

/** The duel or the episode that a share key opens. */
export async function readShared(
  access: LogAccess,
  { after, before, view, episode }: SharedAnswer,
): Promise<Result<Recording | null>> {
  const log = await readEvents(access, undefined, { after, before });
  if (!log.ok) return log;
  if (episode) return { ok: true, value: { episode, replayLog: episodeReplayLog(view, log.value) } };
  const events = duelReplayLog(view, log.value, after + 1)?.events;
  return { ok: true, value: events ? { replayLog: { start: view, events } } : null };
}

/** The recap of the episode before the one that began at `since`, or null in the first. */
export async function readRecap(access: LogAccess, since: number): Promise<Result<Recap | null>> {
  const [last, ends] = await Promise.all([
    api.log(access.key, { before: since + 1, limit: 1, types: 'episode.ended' }),
    readEvents(access, ['duel.ended', 'recap.reworded'], { after: since }),
  ]);
  if (!last.ok) return last;
  if (!ends.ok) return ends;
  const [episode] = last.value.events;
  if (episode?.type !== 'episode.ended') return { ok: true, value: null };
  // A duel that ran through the whole episode runs still, or has ended since.
  const carried = [
    ...runningDuels(access.view).map(({ seq }) => seq),
    ...finishedDuels(ends.value).map(({ startedAt }) => startedAt),
  ].filter((seq) => seq <= episode.since);
  const { pins } = access.view;
  const pinned = Object.keys(pins)
    .map(Number)
    .filter((seq) => seq > episode.since && seq < episode.seq);
  const pinnedSpan = {
    after: Math.min(...pinned) - 1,
    before: Math.max(...pinned) + 1,
    pinned: 'true',
  } as const;
  const log = await together([
    ends,
    readEvents(access, [...recapTypes, 'recap.reworded'], { after: episode.since, before: episode.seq }),
    ...(pinned.length > 0 ? [readEvents(access, undefined, pinnedSpan)] : []),
    ...carried.map((seq) => readEvents(access, ['duel.started'], { after: seq - 1, before: seq + 1 })),
  ]);
  return log.ok ? { ok: true, value: recapOf(episode, log.value, pins) } : log;
}

const RECAP_CHANGES: EventType[] = [
  'line.pinned',
  'line.unpinned',
  'recap.reworded',
  'chat.hidden',
  'words.hidden',
];

/** The `seq` of the last recent event that may have changed a recap. One that is shown is read again when this moves. */
export function recapChange({ recent }: Feed): number {
  return recent.findLast(({ type }) => RECAP_CHANGES.includes(type))?.seq ?? 0;
}
