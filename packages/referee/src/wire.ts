// The border between the one shape that an event has inside, and the shape in which it is stored, sent and exported.
// Outside, the events that change a duel beside the main stage have `side.` in front of their type, so that a program
// which follows only the main stage can ignore them. Inside, they have their ordinary type and `alongside`.
import type { Entry, EventType, TableEvent } from './events';
import { duelChangingTypes } from './play/duel/tags';

const SIDE = 'side.';

export type WireEvent =
  | (TableEvent & { alongside?: never })
  | (Pick<TableEvent, 'seq' | 'at' | 'inDuel'> & { type: `side.${EventType}` });

export type WireEntry = Omit<Entry, 'event'> & { event: WireEvent };

export function toWire(event: TableEvent): WireEvent {
  if (!event.alongside) return event as WireEvent;
  const { alongside, ...fields } = event;
  return { ...fields, type: `${SIDE}${event.type}` };
}

export function fromWire(event: WireEvent): TableEvent {
  const type = innerType(event.type);
  return (type === event.type ? event : { ...event, type, alongside: true }) as TableEvent;
}

export function entryToWire(entry: Entry): WireEntry {
  return { ...entry, event: toWire(entry.event) };
}

export function entryFromWire(entry: WireEntry): Entry {
  return { ...entry, event: fromWire(entry.event) };
}

export function innerType(wireType: string): string {
  return wireType.startsWith(SIDE) ? wireType.slice(SIDE.length) : wireType;
}

/** Every name that events of this type go by outside. */
export function wireTypes(type: string): string[] {
  return duelChangingTypes.some((each) => each === type) ? [type, SIDE + type] : [type];
}
