import { randomUUID } from 'node:crypto';
import type { NewRoomBody, RoomAnswer, SeatAnswer } from '@plot-armor/protocol';
import { type NewRoom, openRoom, relinkSeat, type Surroundings, takeSeat } from '@plot-armor/referee/decide';
import type { Bus } from '../cluster/bus';
import { RequestError } from '../request-error';
import { toRow } from '../store/log-store';
import { serverAct } from './act';
import { checkInvite, newRoomRecord, newSeatKey, roomKeys } from './keys';
import type { Room } from './room';
import type { Rooms } from './rooms';

export function now({ dice }: Pick<Room, 'dice'>): Surroundings {
  return { at: Date.now(), dice };
}

export async function createRoom(
  rooms: Rooms,
  body: NewRoomBody,
  practice?: NewRoom['practice'],
): Promise<RoomAnswer> {
  const record = newRoomRecord(practice !== undefined);
  const { seatId, token, tokenHash } = newSeatKey();
  const dice = rooms.diceFor(record, true);
  const decision = openRoom({ ...body, seatId, tokenHash, practice }, now({ dice }));
  if (!decision.ok) throw new RequestError(decision.error);
  await rooms.store.rooms.create(record, [
    toRow(record.id, { id: randomUUID(), sender: null }, decision.entries),
  ]);
  return { roomId: record.id, seatId, token, ...roomKeys({ record, state: decision.state }) };
}

export async function seatPlayer(room: Room, invite: string, name: string): Promise<SeatAnswer> {
  const { seatId, token, tokenHash } = newSeatKey();
  await serverAct(room, () => {
    checkInvite(room, invite);
    return takeSeat(room.state, { seatId, tokenHash, name }, now(room));
  });
  return { seatId, token };
}

/** `authorise` runs inside the room's queue, and throws to refuse. */
export async function newSeatLink(room: Room, seatId: string, authorise?: () => void): Promise<SeatAnswer> {
  const { token, tokenHash } = newSeatKey(seatId);
  await serverAct(room, () => {
    authorise?.();
    return relinkSeat(room.state, { seatId, tokenHash }, now(room));
  });
  return { seatId, token };
}

export async function deleteRoom({ rooms, bus }: { rooms: Rooms; bus: Bus }, roomId: string): Promise<void> {
  await rooms.store.rooms.delete(roomId);
  rooms.nudge(roomId);
  bus.post('deleted', { roomId });
}
