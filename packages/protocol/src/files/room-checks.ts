import { type Entry, entryFromWire, limits, own, type View } from '@plot-armor/referee';
import {
  advance,
  entrySchema,
  inconsistencies,
  isKnownEvent,
  nextUndo,
  type State,
} from '@plot-armor/referee/server';
import { parsed } from './envelope';
import { reject } from './faults';

// Events are facts, so their dice and outcomes are not judged again. These checks keep a room sound and its keys new.

const KEY_EVENTS = new Set<string>(['seat.keyed', 'key.salted']);
/** Leaves a room a billion more events before its numbers overflow the database's. */
const LAST_SEQ = 1_000_000_000;
const LAST_TIME = Date.UTC(9999, 0);
/** Counting every record after each event would cost more than folding it. */
const SIZE_CHECK_EVERY = 512;
const MOST_PER_CHARACTER = 60;

export function parseEntry(item: unknown, where: string): Entry {
  const type = (item as { event?: { type?: unknown } } | null)?.event?.type;
  if (typeof type === 'string' && !isKnownEvent(type)) reject({ code: 'file_unknown_event', where });
  return entryFromWire(parsed(entrySchema, item, where));
}

function belongsHere(state: State, { event, audience, action = event.seq }: Entry): boolean {
  if (audience === 'server' || KEY_EVENTS.has(event.type) || action > event.seq) return false;
  if ((event.type === 'room.opened') !== (state.seq === 0)) return false;
  switch (event.type) {
    case 'seat.taken':
      return !own(state.view.seats, event.seatId);
    case 'character.created':
      return !own(state.view.characters, event.characterId);
    case 'action.undone':
      return nextUndo(state)?.seqs.join() === event.seqs.join();
    case 'duel.undone':
      return nextUndo(state, event.duelId)?.seqs.join() === event.seqs.join();
    case 'chat.hidden':
    case 'words.hidden':
    case 'dice.revealed':
      return event.of < event.seq;
    default:
      return true;
  }
}

/** The field that names a seat or a character which the room has neither before the event nor after it. */
function strayField({ event }: Entry, views: View[]): string | undefined {
  const values: Record<string, unknown> = { ...event };
  const stray = (record: 'seats' | 'characters') => (field: string) =>
    [values[field]]
      .flat(2)
      .some((id) => typeof id === 'string' && !views.some((view) => own<unknown>(view[record], id)));
  return (
    ['by', 'seatId', 'to'].find(stray('seats')) ??
    ['characterId', 'as', 'duelists', 'partners', 'characters', 'entrants', 'turn', 'winner'].find(
      stray('characters'),
    )
  );
}

/** Folding copies the record that an event changes, so one that grew without bound would make the import crawl. */
function overgrown({ view }: State): boolean {
  const most = limits.charactersPerRoom;
  const size = (record: unknown): number => Object.keys(record ?? {}).length;
  return (
    [view.characters, view.handouts, view.boundaries, view.conflicts].some((record) => size(record) > most) ||
    Object.values(view).some((record) => size(record) > most * MOST_PER_CHARACTER)
  );
}

/** The state after an entry of a file. */
export function admit(state: State, entry: Entry, where: string): State {
  const { event } = entry;
  if (event.seq <= state.seq || event.seq > LAST_SEQ || event.at > LAST_TIME)
    reject({ code: 'file_out_of_order', where });
  if (event.type === 'room.opened' && event.practice) reject({ code: 'file_practice' });
  if (!belongsHere(state, entry)) reject({ code: 'file_misplaced', where });
  let next: State;
  try {
    next = advance(state, entry);
  } catch {
    reject({ code: 'file_misplaced', where });
  }
  const field = strayField(entry, [state.view, next.view]);
  if (field) reject({ code: 'file_unknown_id', where: `${where}.event.${field}` });
  const due = Math.floor(event.seq / SIZE_CHECK_EVERY) > Math.floor(state.seq / SIZE_CHECK_EVERY);
  if (due && overgrown(next)) reject({ code: 'file_misplaced', where });
  return next;
}

export function mustBePlayable(state: State): void {
  const [first] = inconsistencies(state);
  if (first) reject({ code: 'file_inconsistent', where: first.path });
}
