import type { EventOf, EventType, TableEvent } from '../events';
import { reducers } from '../reducers';
import type { View } from '../view';
import { Edit } from './edit';
import { plainEvent } from './side';

/** It records a fact and never judges it again. `before` is the view as it was before any subject's reducer ran. */
type Reducer<Event> = (edit: Edit, event: Event, before: View) => void;

export type Reducers = { [Type in EventType]?: Reducer<EventOf<Type>> };

const reducersOf = new Map<string, Reducer<TableEvent>[]>();
for (const [type, reducer] of reducers.flatMap((subject: object) => Object.entries(subject)))
  reducersOf.set(type, [...(reducersOf.get(type) ?? []), reducer]);

/** Makes an event's edits. */
export function reduce(edit: Edit, sent: TableEvent): Edit {
  const event = plainEvent(sent);
  const before = edit.view;
  for (const reducer of reducersOf.get(event.type) ?? []) reducer(edit, event, before);
  return edit;
}

/** The view after an event. The old view is untouched, and events that only belong in the log leave it as it is. */
export function evolve(view: View, event: TableEvent): View {
  return reduce(Edit.of(view), event).view;
}
