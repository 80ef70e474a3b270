import type { Entry, EventType, TableEvent } from '../events';
import { hears, type Viewer } from './audience';
import { marksOf } from './marks';
import type { State } from './state';

/** The one filter for sockets, log pages, replays and exports: an entry as a viewer may read it today, or null. */
export function present(
  { view, marks }: State,
  { event, audience }: Entry,
  viewer: Viewer,
): TableEvent | null {
  const since = marksOf(marks.lines, event.seq);
  if (since.includes('hidden') || !hears(view, viewer, audience, event.seq)) return null;
  const shown = since.reduce<TableEvent>((marked, mark) => ({ ...marked, [mark]: true }), event);
  return event.seq <= marks.importedUpTo && 'dice' in event ? { ...shown, imported: true } : shown;
}

const changesRights = new Set<EventType>([
  'action.undone',
  'character.assigned',
  'key.replaced',
  'seat.promoted',
  'seat.relinked',
  'seat.removed',
]);

/** After such an event, folding is not enough: keys are checked again, and everyone gets a new snapshot. */
export function startsOver(event: TableEvent): boolean {
  return changesRights.has(event.type);
}
