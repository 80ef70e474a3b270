import { hasGm, isGm } from '../engine/audience';
import { mustBeVisible } from '../engine/command';
import { conclude, tableFor, type Decision } from '../engine/decide';
import { limits } from '../engine/limits';
import { refuse } from '../engine/refusal';
import { mustHaveRoom, type Inputs, type Table } from '../engine/table';
import type { Ruleset } from '../games/rulesets';
import { emptyState, type State } from '../state';
import { commitDice, rotateDice } from './dice/commands';
import { keep, strike } from './pictures/commands';
import { houseRulesIn, saltKey } from './room/commands';
import type { Settings } from './room/settings';
import { mustBeSeated } from './seats/commands';

// What only the server can start, after it has parsed the request and checked its key. No socket reaches these.

export interface SeatKey {
  /** A UUID. */
  seatId: string;
  tokenHash: string;
}

export interface NewRoom extends SeatKey {
  title: string;
  ruleset: Ruleset;
  name: string;
  settings?: Partial<Settings>;
  /** False for a table with no GM, whose maker is its host. */
  gm?: boolean;
  /** The server plays the GM's seat, and narrates in this language. */
  practice?: { language: string };
}

function act(
  state: State,
  inputs: Inputs,
  run: (table: Table) => void,
  ruleset = state.view.room.ruleset,
): Decision {
  const table = tableFor(state, state.view.gm, inputs, ruleset);
  return conclude(table, () => run(table));
}

function keySeat(table: Table, { seatId, tokenHash }: SeatKey): void {
  table.emit({ type: 'seat.keyed', seatId, tokenHash }, 'server');
}

function keyRoom(table: Table): void {
  saltKey(table, 'invite');
  saltKey(table, 'watch');
  commitDice(table);
}

export function openRoom(room: NewRoom, inputs: Inputs): Decision {
  const { title, ruleset, seatId, name, practice, settings = {} } = room;
  const open = (table: Table): void => {
    mustBeVisible({ title, name });
    houseRulesIn(table, settings);
    table.emit({
      type: 'room.opened',
      title,
      ruleset,
      gm: room.gm === false ? '' : seatId,
      ...(practice && { practice: true, ...practice }),
    });
    table.emit({ type: 'seat.taken', seatId, name });
    if (room.gm === false) table.emit({ type: 'host.named', seatId });
    keySeat(table, room);
    keyRoom(table);
    if (Object.keys(settings).length > 0) table.emit({ type: 'settings.changed', changes: settings });
  };
  return act(emptyState, inputs, open, ruleset);
}

export function takeSeat(state: State, seat: SeatKey & { name: string }, inputs: Inputs): Decision {
  return act(state, inputs, (table) => {
    if (state.view.room.locked) refuse('room_locked');
    mustHaveRoom(Object.values(state.view.seats).filter(({ removed }) => !removed).length, limits.seats);
    mustHaveRoom(Object.keys(state.view.seats).length, limits.seatsEver);
    mustBeVisible({ name: seat.name });
    keySeat(table, seat);
    table.emit({ type: 'seat.taken', seatId: seat.seatId, name: seat.name });
  });
}

/** Gives a seat a new token, in the open. The old one dies, and the new one reads no earlier whisper. */
export function relinkSeat(state: State, seat: SeatKey, inputs: Inputs): Decision {
  return act(state, inputs, (table) => {
    mustBeSeated(table, seat.seatId);
    keySeat(table, seat);
    table.emit({ type: 'seat.relinked', seatId: seat.seatId });
  });
}

/** Puts what a seat has just uploaded in the library. */
export function keepPicture(
  state: State,
  { seatId, ...upload }: { seatId: string; picture: string; name: string },
  inputs: Inputs,
): Decision {
  return act(state, inputs, (table) =>
    keep(table, { ...upload, by: isGm(state.view, seatId) ? null : seatId }),
  );
}

/** Takes a picture out of the library, and out of every place that shows it. The server then frees its space. */
export function deletePicture(
  state: State,
  { seatId, picture }: { seatId: string; picture: string },
  inputs: Inputs,
): Decision {
  return act(state, inputs, (table) => strike(table, seatId, picture));
}

/** For after a restore from backup, when the room's next rolls may already be known. */
export function renewDice(state: State, inputs: Inputs): Decision {
  return act(state, inputs, rotateDice);
}

/**
 * Follows the entries of an imported file with new keys for the room and these seats, and a new dice secret. Whoever
 * imports has read the file and is handed every key, so a host becomes the GM, in the open (T9).
 */
export function markImported(state: State, seats: SeatKey[], inputs: Inputs): Decision {
  return act(state, inputs, (table) => {
    const { host } = state.view;
    table.emit({ type: 'room.imported' });
    if (!hasGm(state.view)) table.emit({ type: 'seat.promoted', seatId: host, was: host });
    for (const seat of seats) keySeat(table, seat);
    keyRoom(table);
  });
}
