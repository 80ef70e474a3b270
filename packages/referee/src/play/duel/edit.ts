import type { Edit } from '../../engine/edit';
import { duelIn, pathOf, type Duel } from './queries';

export function editDuel(edit: Edit, duel: Duel): Edit<Duel> {
  return edit.atPath(pathOf(edit.view, duel));
}

/** A reducer of the duel that an event is about, which it is also given as it stands. */
export function ofDuel<Event extends { inDuel?: string }>(
  reducer: (edit: Edit<Duel>, event: Event, duel: Duel) => void,
): (edit: Edit, event: Event) => void {
  return (edit, event) => {
    const duel = duelIn(edit.view, event);
    if (duel) reducer(editDuel(edit, duel), event, duel);
  };
}
