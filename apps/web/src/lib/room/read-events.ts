import type { Result, RoomKey } from '@plot-armor/client';
import type { LogQuery } from '@plot-armor/protocol';
import { type EventType, type TableEvent, type View } from '@plot-armor/referee';
import { api } from './api';

/** Whose log to read. A room will do. */
export interface LogAccess {
  key: RoomKey;
  as?: string;
  view: View;
}

export type Events = Result<TableEvent[]>;

export async function readEvents(
  { key, as }: LogAccess,
  types: readonly EventType[] | undefined,
  range: Pick<LogQuery, 'after' | 'before' | 'pinned'> = {},
): Promise<Events> {
  const log = await api.wholeLog(key, { ...range, as, types: types?.join() });
  return log.ok ? { ok: true, value: log.value.events } : log;
}
