// What the home page says of a table. A room that leaves memory leaves a bulletin, so that asking does not load it.
import { logLine } from '@plot-armor/messages';
import { LIMITS, type NewsAnswer } from '@plot-armor/protocol';
import { awaitedSeats, type Entry, isGm, own } from '@plot-armor/referee';
import { present, type State, viewFor } from '@plot-armor/referee/server';
import { EndedKeyError, RequestError } from '../request-error';
import type { Bulletin, SeatNews } from '../store/bulletin-store';
import { pacer, perKey } from '../turns';
import { digest, isRoomId } from './keys';
import { walkLog } from './log';
import type { Room } from './room';
import type { Rooms } from './rooms';

const ROWS_PER_READ = 100;
const MOST_READS = 10;

/**
 * The store reads a room's log in the order asked. Without this queue, a hundred requests for news would all stand
 * ahead of somebody who joins the room, and keep them waiting for most of a second.
 */
const inTurn = perKey(1);

/** Whether the log shows it without being unfolded. */
function isLine({ event }: Entry, { view }: State): boolean {
  const line = logLine(event, view, 'en');
  return line !== null && !line.minor;
}

/** Fills in each seat's lines, newest first, in one walk for all of them. */
async function findLines({ id, store }: Room, state: State, seats: SeatNews[]): Promise<void> {
  const open = new Set(seats);
  const makeWay = pacer();
  let reads = MOST_READS;
  for await (const entries of walkLog({ id, store, state }, { newestFirst: true, rows: ROWS_PER_READ })) {
    for (const entry of entries) {
      if (!isLine(entry, state)) continue;
      for (const seat of open) {
        const { seatId, lines } = seat;
        const event = present(state, entry, { seatId });
        if (!event) continue;
        const wasThere =
          (event.type === 'chat.sent' && event.by === seatId) || event.seq <= state.view.seats[seatId]!.seq;
        if (wasThere || lines.push(event.seq) === LIMITS.unreadLines) open.delete(seat);
      }
      if (open.size === 0) return;
      await makeWay();
    }
    if (--reads === 0) return;
  }
}

function newsBeforeLines(state: State, seatId: string): SeatNews {
  const view = viewFor(state, { seatId });
  const nameOf = (id: string): string => view.seats[id]!.name;
  const awaited = awaitedSeats(view);
  return {
    title: view.room.title,
    ruleset: view.room.ruleset,
    seatId,
    name: nameOf(seatId),
    gm: isGm(view, seatId),
    yours: awaited.includes(seatId),
    awaited: awaited.filter((id) => id !== seatId).map(nameOf),
    nextEvening: view.nextEvening,
    lines: [],
  };
}

/** For every seat, or only for the one whose token has that hash. */
async function bulletinOf(room: Room, state: State, only?: string): Promise<Bulletin> {
  const seats: Bulletin['seats'] = {};
  const makeWay = pacer();
  for (const [hash, seatId] of Object.entries(state.keys.seats)) {
    if ((only ?? hash) === hash) seats[hash] = newsBeforeLines(state, seatId);
    await makeWay();
  }
  await inTurn(room.id, () => findLines(room, state, Object.values(seats)));
  return { seats, removed: Object.keys(state.keys.removed) };
}

async function leaveBulletin(rooms: Rooms, room: Room): Promise<Bulletin> {
  const { state } = room;
  const bulletin = await bulletinOf(room, state);
  await rooms.store.bulletins.save(room.id, state.seq, bulletin).catch(rooms.report);
  return bulletin;
}

/** Takes the rooms that nobody has used since then out of memory. */
export async function putAwayIdle(rooms: Rooms, since: number): Promise<void> {
  for (const room of rooms.forgetIdle(since))
    if (!(await rooms.store.bulletins.current(room.id))) await leaveBulletin(rooms, room);
}

async function findBulletin(rooms: Rooms, roomId: string, hash: string): Promise<Bulletin> {
  const live = rooms.peek(roomId);
  if (live) return bulletinOf(live, await live.refresh(), hash);
  const stored = isRoomId(roomId) && (await rooms.lookUp(() => rooms.store.bulletins.current(roomId)));
  // There is none after a restart or an upgrade, or while the room plays on another node.
  return stored || rooms.borrow(roomId, (room) => leaveBulletin(rooms, room));
}

export async function newsFor(rooms: Rooms, roomId: string, token: string, after = 0): Promise<NewsAnswer> {
  const hash = digest(token);
  const { seats, removed } = await findBulletin(rooms, roomId, hash);
  const seat = own(seats, hash);
  if (!seat) throw removed.includes(hash) ? new EndedKeyError('removed') : new RequestError('wrong_key');
  const { lines, ...news } = seat;
  return { ...news, unread: lines.filter((seq) => seq > after).length };
}
