// This browser's seats. Its own storage holds them all, and the server's cookies one for each table, since Safari
// erases that storage after seven days away.
import type { Result, RoomKey } from '@plot-armor/client';
import type { Ruleset } from '@plot-armor/referee';
import { recall, remember } from '$lib/ui/storage';
import { api } from './api';

export interface SavedSeat {
  roomId: string;
  seatId: string;
  token: string;
  title: string;
  ruleset: Ruleset;
  name: string;
  gm: boolean;
  practice?: boolean;
}

/** An event on the window, as `storage` tells only the other tabs. */
export const SEAT_SAVED = 'seatsaved';

const MOST_FORGOTTEN = 100;

/** The last used comes first. There may be several at one table. */
export function savedSeats(): SavedSeat[] {
  return recall<SavedSeat[]>('seats') ?? [];
}

export function seatAt(roomId: string): SavedSeat | undefined {
  return savedSeats().find((seat) => seat.roomId === roomId);
}

export function seatWith(token: string): SavedSeat | undefined {
  return savedSeats().find((seat) => seat.token === token);
}

const others = ({ roomId, seatId }: SavedSeat): SavedSeat[] =>
  savedSeats().filter((seat) => seat.roomId !== roomId || seat.seatId !== seatId);

/** Enough of a token to know it again, and too little to use it. */
const traceOf = (token: string): string => token.slice(0, 8);
const forgotten = (): string[] => recall<string[]>('forgotten') ?? [];
const forgottenBut = (token: string): string[] => forgotten().filter((trace) => trace !== traceOf(token));

/** The GM's seat comes first, as nobody can send the GM a new link. A practice room is gone in seven days anyway. */
async function keepInCookie(roomId: string): Promise<void> {
  const seats = savedSeats().filter((seat) => seat.roomId === roomId && !seat.practice);
  for (const seat of seats.sort((a, b) => Number(b.gm) - Number(a.gm))) {
    const kept = await api.keepTable(seat);
    if (kept.ok || kept.status !== 401) return;
  }
}

/** Also drops the cookies of seats that were forgotten while the server was out of reach. */
async function keysInCookies(): Promise<RoomKey[]> {
  const answer = await api.keptTables();
  const keys = answer.ok ? answer.value.tables : [];
  const unwanted = keys.filter(({ token }) => forgotten().includes(traceOf(token)));
  await Promise.all(unwanted.map(({ roomId }) => api.dropTable(roomId)));
  return keys.filter((key) => !unwanted.includes(key));
}

export function saveSeat(seat: SavedSeat): void {
  remember('seats', [seat, ...others(seat)]);
  remember('forgotten', forgottenBut(seat.token));
  void keepInCookie(seat.roomId);
  dispatchEvent(new Event(SEAT_SAVED));
}

/** Makes it the seat that its table opens with, unless it has been forgotten. */
export function preferSeat(seat: SavedSeat): void {
  if (seatWith(seat.token)) remember('seats', [seat, ...others(seat)]);
}

/** The address at which this browser takes pushes, once it has asked for them. */
export const pushEndpoint = (): string | undefined => recall('push-endpoint');

export function forgetSeat({ roomId, token }: RoomKey): void {
  const endpoint = pushEndpoint();
  if (endpoint) void api.stopPush({ roomId, token }, endpoint);
  const left = savedSeats().filter((seat) => seat.token !== token);
  remember('seats', left);
  remember('forgotten', [traceOf(token), ...forgottenBut(token)].slice(0, MOST_FORGOTTEN));
  void keysInCookies().then(() => keepInCookie(roomId));
}

/** This browser's token for a table, also after its storage has been erased. */
export async function tokenAt(roomId: string): Promise<string | undefined> {
  return (seatAt(roomId) ?? (await keysInCookies()).find((key) => key.roomId === roomId))?.token;
}

/** The seat that a key opens today. */
export async function fetchSeat({ roomId, token }: RoomKey): Promise<Result<SavedSeat>> {
  const news = await api.news({ roomId, token });
  if (!news.ok) return news;
  const { seatId, title, ruleset, name, gm } = news.value;
  return { ok: true, value: { roomId, token, seatId, title, ruleset, name, gm } };
}

/** Whether an answer says that its key will never work again. */
export function isDeadSeat(answer?: Result<unknown>): boolean {
  return answer?.ok === false && ['wrong_key', 'no_such_room'].includes(answer.error.code);
}

/** Puts seats after this browser's own, so that each table opens as it did before. They are listed at once. */
export async function addSeats(seats: SavedSeat[]): Promise<void> {
  const added = seats.filter(({ token }) => !seatWith(token));
  for (const seat of added) {
    remember('seats', [...others(seat), seat]);
    remember('forgotten', forgottenBut(seat.token));
  }
  // The server limits the cookies by those that a request brings, so they are set one at a time, the last used last.
  for (const { roomId } of added.reverse()) await keepInCookie(roomId);
}

/** Saves again the seats that only the cookies still hold. */
export async function restoreSeats(): Promise<void> {
  const lost = (await keysInCookies()).filter(({ token }) => !seatWith(token));
  for (const key of lost) {
    const seat = await fetchSeat(key);
    if (seat.ok) remember('seats', [...others(seat.value), seat.value]);
  }
}
