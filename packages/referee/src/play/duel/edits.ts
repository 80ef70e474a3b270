import type { Edit } from '../../engine/edits';
import type { PlainEvent } from '../../events';
import type { View } from '../../view';
import { duelIn, pathOf, type Duel } from './queries';

/** Edits of the duel that an event is about. Their paths start inside it. */
export function editDuel(view: View, event: PlainEvent, edits: (duel: Duel) => Edit[]): Edit[] {
  const duel = duelIn(view, event);
  return duel ? edits(duel).map(([path, fields]) => [[...pathOf(view, duel), ...path], fields]) : [];
}
