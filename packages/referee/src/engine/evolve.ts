import type { EventOf, EventType, TableEvent } from '../events';
import type { View } from '../view';
import type { Edit } from './edit';

/** A reducer records a fact and never judges it again. `before` is the view before any reducer of this event ran. */
type Reducer<Event> = (edit: Edit, event: Event, before: View) => void;

export type Reducers = { [Type in EventType]?: Reducer<EventOf<Type>> };

/** Joins the subjects' reducers into one function, which adds an event's changes to an edit. */
export function combineReducers(subjects: Reducers[]): (edit: Edit, event: TableEvent) => Edit {
  const byType = new Map<string, Reducer<TableEvent>[]>();
  for (const [type, reducer] of subjects.flatMap((subject: object) => Object.entries(subject)))
    byType.set(type, [...(byType.get(type) ?? []), reducer]);
  return (edit, event) => {
    const before = edit.view;
    for (const reducer of byType.get(event.type) ?? []) reducer(edit, event, before);
    return edit;
  };
}
