import { randomUUID } from 'node:crypto';
import type { NewRoomBody, NewSeatBody, RoomAnswer, SeatAnswer } from '@plot-armor/protocol';
import { own } from '@plot-armor/referee';
import { type NewRoom, openRoom, relinkSeat, type Inputs, takeSeat } from '@plot-armor/referee/server';
import type { Bus } from '../cluster/bus';
import { RequestError } from '../request-error';
import { toRow } from '../store/log-store';
import { act } from './act';
import {
  checkHost,
  checkInvite,
  checkPass,
  newRoomRecord,
  newSeatKey,
  newSecret,
  roomKeys,
  seatKeyFrom,
} from './keys';
import type { Room } from './room';
import type { Rooms } from './rooms';

export function now({ dice }: Pick<Room, 'dice'>): Inputs {
  return { at: Date.now(), dice };
}

/** With a secret, the same request again gets the same room, for as long as its sender is its GM or host. */
export async function createRoom(
  rooms: Rooms,
  { secret = newSecret(), ...body }: NewRoomBody,
  practice?: NewRoom['practice'],
): Promise<RoomAnswer> {
  rooms.storage.checkNewRoom();
  const seed = JSON.stringify([secret, body]);
  const record = newRoomRecord(practice !== undefined, seed);
  const { seatId, tokenHash } = seatKeyFrom(record, seed);
  const dice = rooms.diceFor(record, true);
  const decision = openRoom({ ...body, seatId, tokenHash, practice }, now({ dice }));
  if (!decision.ok) throw new RequestError(decision.error);
  const row = toRow(record.id, { id: randomUUID(), sender: null }, decision.entries);
  const isNew = await rooms.store.rooms.create(record, [row]);
  if (isNew) rooms.storage.added(record, row.bytes);
  const room = isNew ? { record, state: decision.state } : await rooms.open(record.id);
  const maker = seatKeyFrom(room.record, seed);
  checkHost(room.state, { seatId: maker.seatId, proof: maker.tokenHash });
  return { roomId: record.id, seatId: maker.seatId, token: maker.token, ...roomKeys(room) };
}

/** With a secret, the same request again gets the same seat, also if the invite has been replaced meanwhile. */
export async function seatPlayer(
  room: Room,
  { invite, name, secret = newSecret() }: NewSeatBody,
  address?: string,
): Promise<SeatAnswer> {
  const { seatId, token, tokenHash } = seatKeyFrom(room.record, `seat:${secret}`);
  await act(room, {
    id: seatId,
    judge() {
      if (!own(room.state.view.seats, seatId)) checkInvite(room, invite);
      return takeSeat(room.state, { seatId, tokenHash, name }, now(room));
    },
    checkSpace: (bytes) => room.storage.admitCommand(room, { bytes, address }),
    sender: () => null,
  });
  checkPass(room.state, { seatId, proof: tokenHash });
  return { seatId, token };
}

/** `authorise` runs inside the room's queue, and throws to refuse. The operator passes no `request`. */
export async function newSeatLink(
  room: Room,
  seatId: string,
  request?: { address: string; authorise(): void },
): Promise<SeatAnswer> {
  const { token, tokenHash } = newSeatKey(seatId);
  await act(room, {
    id: randomUUID(),
    judge() {
      request?.authorise();
      return relinkSeat(room.state, { seatId, tokenHash }, now(room));
    },
    checkSpace:
      request &&
      ((bytes) => room.storage.admitCommand(room, { bytes, address: request.address }, 'key.replace')),
    sender: () => null,
  });
  return { seatId, token };
}

export async function deleteRoom({ rooms, bus }: { rooms: Rooms; bus: Bus }, roomId: string): Promise<void> {
  if (!(await rooms.store.rooms.hide(roomId))) throw new RequestError('no_such_room');
  rooms.nudge(roomId);
  bus.post('deleted', { roomId });
  await rooms.store.rooms.purge(roomId);
  await rooms.storage.refresh();
}
