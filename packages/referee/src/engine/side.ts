import type { EventType, PlainEvent, TableEvent } from '../events';

// A program that knows of one duel alone would fold another duel's `duel.moved` into it. So the events of a duel that
// is not on the main stage go under types that such a program ignores: the same with `side.` in front.

export const SIDE = 'side.';

export function plainType({ type }: TableEvent): EventType {
  return (type.startsWith(SIDE) ? type.slice(SIDE.length) : type) as EventType;
}

/** The event under its ordinary type. Its `inDuel` still tells which duel it is about. */
export function plainEvent(event: TableEvent): PlainEvent {
  const type = plainType(event);
  return (type === event.type ? event : { ...event, type }) as PlainEvent;
}
