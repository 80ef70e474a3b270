import { hasGm, isGm } from './engine/audience';
import { mustBeVisible } from './engine/command';
import { conclude, beginTransaction, type Decision } from './decide';
import { limits } from './engine/limits';
import { optional } from './engine/records';
import { refuse } from './engine/refusal';
import { mustHaveRoom, type Inputs, type Transaction } from './engine/transaction';
import type { Ruleset } from './games/rulesets';
import { emptyState, type State } from './state';
import { commitDice, rotateDice } from './table/dice/commands';
import { type Deletion, keep, strike } from './table/pictures/commands';
import { houseRulesIn, saltKey } from './table/room/commands';
import type { RoomPurpose, Settings } from './table/room/settings';
import { mustBeSeated } from './table/seats/commands';

// Only the server can start these acts, after it has parsed a request and checked its key. No socket reaches them.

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
  purpose?: RoomPurpose;
  /** The server plays the GM's seat, and narrates in this language. */
  practice?: { language: string };
}

function act(
  state: State,
  inputs: Inputs,
  run: (tx: Transaction) => void,
  ruleset = state.view.room.ruleset,
): Decision {
  const tx = beginTransaction(state, state.view.gm, inputs, ruleset);
  return conclude(tx, () => run(tx));
}

function keySeat(tx: Transaction, { seatId, tokenHash }: SeatKey): void {
  tx.emit({ type: 'seat.keyed', seatId, tokenHash }, 'server');
}

function keyRoom(tx: Transaction): void {
  saltKey(tx, 'invite');
  saltKey(tx, 'watch');
  commitDice(tx);
}

export function openRoom(room: NewRoom, inputs: Inputs): Decision {
  const { title, ruleset, seatId, name, practice, settings = {} } = room;
  const open = (tx: Transaction): void => {
    mustBeVisible({ title, name });
    houseRulesIn(tx, settings);
    tx.emit({
      type: 'room.opened',
      title,
      ruleset,
      gm: room.gm === false ? '' : seatId,
      ...optional('purpose', room.purpose),
      ...(practice && { practice: true, ...practice }),
    });
    tx.emit({ type: 'seat.taken', seatId, name });
    if (room.gm === false) tx.emit({ type: 'host.named', seatId });
    keySeat(tx, room);
    keyRoom(tx);
    if (Object.keys(settings).length > 0) tx.emit({ type: 'settings.changed', changes: settings });
  };
  return act(emptyState, inputs, open, ruleset);
}

export function takeSeat(state: State, seat: SeatKey & { name: string }, inputs: Inputs): Decision {
  return act(state, inputs, (tx) => {
    if (state.view.room.locked) refuse('room_locked');
    mustHaveRoom(Object.values(state.view.seats).filter(({ removed }) => !removed).length, limits.seats);
    mustHaveRoom(Object.keys(state.view.seats).length, limits.seatsEver);
    mustBeVisible({ name: seat.name });
    keySeat(tx, seat);
    tx.emit({ type: 'seat.taken', seatId: seat.seatId, name: seat.name });
  });
}

/** Gives a seat a new token, in the open. The old one dies, and the new one reads no earlier whisper. */
export function relinkSeat(state: State, seat: SeatKey, inputs: Inputs): Decision {
  return act(state, inputs, (tx) => {
    mustBeSeated(tx, seat.seatId);
    keySeat(tx, seat);
    tx.emit({ type: 'seat.relinked', seatId: seat.seatId });
  });
}

/** Puts what a seat has just uploaded in the library. */
export function keepPicture(
  state: State,
  { seatId, ...upload }: { seatId: string; picture: string; name: string },
  inputs: Inputs,
): Decision {
  return act(state, inputs, (tx) => keep(tx, { ...upload, by: isGm(state.view, seatId) ? null : seatId }));
}

/** Takes a picture out of the library, and out of every place that shows it. The server then frees its space. */
export function deletePicture(state: State, deletion: Deletion, inputs: Inputs): Decision {
  return act(state, inputs, (tx) => strike(tx, deletion));
}

export type SharedReplay =
  { startedAt: number; duelists: [string, string] } | { story: number; episode: number };

/** Tells the seated that a link to a replay has been made. */
export function shareReplay(state: State, share: SharedReplay & { by: string }, inputs: Inputs): Decision {
  return act(state, inputs, (tx) => {
    mustBeSeated(tx, share.by);
    tx.emit({ type: 'replay.shared', ...share }, 'seated');
  });
}

/** Gives a room new dice after a restore from backup, as players may have seen its next rolls. */
export function renewDice(state: State, inputs: Inputs): Decision {
  return act(state, inputs, rotateDice);
}

/**
 * Follows the entries of an imported file with new keys for the room and these seats, and a new dice secret. Whoever
 * imports has read the file and is handed every key, so a host becomes the GM, in the open (T9).
 */
export function markImported(state: State, seats: SeatKey[], inputs: Inputs): Decision {
  return act(state, inputs, (tx) => {
    const { host } = state.view;
    tx.emit({ type: 'room.imported' });
    if (!hasGm(state.view)) tx.emit({ type: 'seat.promoted', seatId: host, was: host });
    for (const seat of seats) keySeat(tx, seat);
    keyRoom(tx);
  });
}
