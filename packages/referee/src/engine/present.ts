import { controls, hears, isGm, isSeated, type Viewer } from './audience';
import { only } from './records';
import type { Entry, EventType, TableEvent } from '../events';
import { handoutAudience } from '../table/handouts/evolve';
import type { State } from './state';
import type { View } from '../view';

/** The table as a viewer may see it. Every part is listed, so a new one stays on the server until it is added here. */
export function viewFor({ view, seq }: State, viewer: Viewer): View {
  const gm = isGm(view, viewer.seatId);
  const seated = isSeated(view, viewer.seatId);
  const isOwn = ({ characterId }: { characterId: string }): boolean =>
    controls(view, viewer.seatId, characterId);
  const characters = only(view.characters, (character) => gm || !character.hidden);
  return {
    room: view.room,
    settings: view.settings,
    gm: view.gm,
    seats: view.seats,
    time: view.time,
    characters,
    conflicts: view.conflicts,
    proposals: view.proposals,
    duel: view.duel,
    handouts: only(view.handouts, (handout) => hears(view, viewer, handoutAudience(handout), seq)),
    xCard: seated && view.xCard,
    boundaries: seated ? view.boundaries : {},
    sealed: gm ? view.sealed : {},
    notes: gm ? view.notes : '',
    cards: only(view.cards, (card) => card.revealed || isOwn(card)),
    relationships: only(
      view.relationships,
      (tie) => isOwn(tie) || (!tie.secret && tie.characterId in characters),
    ),
    faceDown: only(view.faceDown, isOwn),
    mysteries: only(view.mysteries, isOwn),
    protagonist: view.protagonist,
    claims: view.claims,
    plots: view.plots,
    subjects: view.subjects,
  };
}

/** The one filter for sockets, log pages, replays and exports: an entry as a viewer may read it today, or null. */
export function present(
  { view, marks }: State,
  { event, audience }: Entry,
  viewer: Viewer,
): TableEvent | null {
  const mark = marks.lines[event.seq];
  if (mark === 'hidden' || !hears(view, viewer, audience, event.seq)) return null;
  const shown: TableEvent = mark ? { ...event, [mark]: true } : event;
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
