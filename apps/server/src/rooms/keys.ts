import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { deriveSecret, isDirector, isGm, isHost, own, type View } from '@plot-armor/referee';
import type { SeatKey, State } from '@plot-armor/referee/server';
import { EndedKeyError, RequestError } from '../request-error';
import type { RoomRecord } from '../store/room-store';

/** Who a key says its holder is. `proof` is what the state must still hold: the token's hash, or the watch key's salt. */
export interface Pass {
  seatId: string | null;
  proof: string;
}

interface KeyedRoom {
  record: RoomRecord;
  state: State;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(digest(a)), Buffer.from(digest(b)));
}

// Hex, because a link that ends in - or _ loses it in some chat programs.
function randomHex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

export function isRoomId(id: string): boolean {
  return /^[0-9a-f]{16}$/.test(id);
}

/** For a request whose sender gave no secret, and so cannot repeat it. */
export function newSecret(): string {
  return randomHex(32);
}

/** The same `seed` gives the same id, by which a repeated request finds its room. */
export function newRoomRecord(practice = false, seed = newSecret()): RoomRecord {
  return { id: digest(`room:${seed}`).slice(0, 16), key: randomHex(32), practice };
}

export function mac({ key }: RoomRecord, text: string): string {
  return createHmac('sha256', key).update(text).digest('hex');
}

/** A UUID that only this room's key and this seed give. */
export function idFrom(record: RoomRecord, seed: string): string {
  return mac(record, `id:${seed}`).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

export function seatKeyFrom(record: RoomRecord, seed: string): SeatKey & { token: string } {
  const token = mac(record, `token:${seed}`).slice(0, 40);
  return { seatId: idFrom(record, seed), token, tokenHash: digest(token) };
}

export function newPictureId(): string {
  return randomHex(16);
}

export function newSeatKey(seatId: string): SeatKey & { token: string } {
  const token = randomHex(20);
  return { seatId, token, tokenHash: digest(token) };
}

function derived({ record, state }: KeyedRoom, purpose: 'invite' | 'watch'): string {
  return deriveSecret(record.key, purpose, state.keys[purpose]).slice(0, 32);
}

export function roomKeys(room: KeyedRoom): { invite: string; watchKey: string } {
  return { invite: derived(room, 'invite'), watchKey: derived(room, 'watch') };
}

export function checkInvite(room: KeyedRoom, invite: string): void {
  if (!sameSecret(invite, derived(room, 'invite'))) throw new RequestError('wrong_invite');
}

export function passFor(room: KeyedRoom, token: string): Pass {
  const proof = digest(token);
  const seatId = own(room.state.keys.seats, proof);
  if (seatId) return { seatId, proof };
  if (sameSecret(token, derived(room, 'watch'))) return { seatId: null, proof: room.state.keys.watch };
  if (own(room.state.keys.removed, proof)) throw new EndedKeyError('removed');
  throw new RequestError('wrong_key');
}

export function seatOf({ seatId }: Pass): string {
  if (seatId === null) throw new RequestError({ code: 'forbidden' });
  return seatId;
}

export function isValid({ keys }: State, { seatId, proof }: Pass): boolean {
  return seatId === null ? keys.watch === proof : keys.seats[proof] === seatId;
}

export function whyEnded({ view }: State, { seatId }: Pass): EndedKeyError {
  return new EndedKeyError(seatId !== null && view.seats[seatId]?.removed ? 'removed' : 'replaced');
}

export function checkPass(state: State, pass: Pass): void {
  if (!isValid(state, pass)) throw whyEnded(state, pass);
}

function checkRight(has: (view: View, seatId: string | null) => boolean) {
  return (state: State, pass: Pass): void => {
    checkPass(state, pass);
    if (!has(state.view, pass.seatId)) throw new RequestError({ code: 'forbidden' });
  };
}

/** For whatever reads or hands over someone else's secrets. */
export const checkGm = checkRight(isGm);
/** The GM, or the host of a table with none. */
export const checkHost = checkRight(isHost);
/** The GM, or anyone seated at a table with none. */
export const checkDirector = checkRight(isDirector);
