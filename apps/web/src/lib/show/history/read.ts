import type { Result, RoomKey } from '@plot-armor/client';
import type { LogQuery } from '@plot-armor/protocol';
import {
  backdropTypes,
  finishedDuels,
  plainEvent,
  recapOf,
  recapTypes,
  reelOf,
  withSideTypes,
  type Recap,
  type Reel,
  type PlainEvent,
  type View,
} from '@plot-armor/referee';
import { api } from '$lib/room/api';

/** Whose log to read. A room will do. */
export interface Reader {
  key: RoomKey;
  as?: string;
}

/** What moves the win chance in any game, without the chat around it. */
export const SWING_TYPES = ['duel.*', 'opening.*', 'character.*', 'stat.called'];

export async function readEvents(
  { key, as }: Reader,
  types: readonly string[] | undefined,
  range: Pick<LogQuery, 'after' | 'before'> = {},
): Promise<Result<PlainEvent[]>> {
  const log = await api.wholeLog(key, { ...range, as, types: types && withSideTypes(types).join() });
  return log.ok ? { ok: true, value: log.value.events.map(plainEvent) } : log;
}

/** The duel that starts at `seq`, or null where there is none. */
export async function readReel(
  reader: Reader,
  view: View,
  seq: number,
  types?: string[],
): Promise<Result<Reel | null>> {
  const around = await readEvents(reader, [...backdropTypes, 'duel.ended']);
  if (!around.ok) return around;
  const ended = finishedDuels(around.value).find(({ startedAt }) => startedAt === seq);
  if (!ended && view.duel?.seq !== seq) return { ok: true, value: null };
  const during = await readEvents(reader, types, { after: seq - 1, before: ended && ended.seq + 1 });
  if (!during.ok) return during;
  const earlier = around.value.filter((event) => event.seq < seq);
  return { ok: true, value: reelOf(view, [...earlier, ...during.value], seq) };
}

/** The recap of the episode before the one that began at `since`, or null in the first. */
export async function readRecap(reader: Reader, since: number): Promise<Result<Recap | null>> {
  const last = await api.log(reader.key, { before: since + 1, limit: 1, types: 'episode.ended' });
  if (!last.ok) return last;
  const [episode] = last.value.events;
  if (episode?.type !== 'episode.ended') return { ok: true, value: null };
  const log = await readEvents(reader, recapTypes, { after: episode.since, before: episode.seq });
  return log.ok ? { ok: true, value: recapOf(episode, log.value) } : log;
}
