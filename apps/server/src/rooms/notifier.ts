import { setTimeout as sleep } from 'node:timers/promises';
import { awaitedSeats, dueSeats, type Entry, spectator, type View } from '@plot-armor/referee';
import { type State, viewFor } from '@plot-armor/referee/server';
import { perKey } from '../turns';
import type { Advance, Room } from './room';
import type { Rooms } from './rooms';

export interface NotifierTimes {
  /** How long the outside service has to answer. */
  answerMs: number;
  /** Somebody who leaves while awaited is called after this long, so that a reload calls nobody. */
  graceMs: number;
}

export const NOTIFIER_TIMES: NotifierTimes = { answerMs: 10_000, graceMs: 60_000 };
/** What a stopping server gives the messages that are still waiting. */
const LAST_MESSAGES_MS = 1000;

/** A room as it stood after one command. `view` is a spectator's. */
export interface RoomAtCommit extends Pick<Room, 'id' | 'store' | 'record'> {
  state: State;
  view: View;
}

export interface Change {
  news: Entry[];
  /** The seats that the table has begun to wait for, whether or not they are there. */
  due: string[];
  /** The seats that are awaited and absent. They may have been called for this wait already. */
  away: string[];
}

const publicView = (state: State): View => viewFor(state, spectator);

function asItStands({ id, store, record, state }: Room): RoomAtCommit {
  return { id, store, record, state, view: publicView(state) };
}

/**
 * What Discord and web push share: when there is something to tell, and who is not there to see it. A notifier listens
 * after the commit, on the node that made it, and judges by a spectator's view alone.
 */
export abstract class Notifier {
  /** The seats that are connected to a room, on any node. The sockets fill this in. */
  presentIn: (roomId: string) => string[] = () => [];
  protected readonly rooms: Rooms;
  protected readonly times: NotifierTimes;
  readonly #inTurn = perKey(1);
  readonly #jobs = new Set<Promise<unknown>>();
  /** By room and seat. */
  readonly #graces = new Map<string, NodeJS.Timeout>();
  #stopped = false;

  constructor(rooms: Rooms, times: NotifierTimes) {
    this.rooms = rooms;
    this.times = times;
    rooms.events.on('advanced', (advance) => {
      if (advance.own && this.serves(advance.room.id)) this.#advanced(advance);
    });
  }

  /** It is asked after every command, so it answers from memory. */
  protected abstract serves(roomId: string): boolean;
  protected abstract isNews(entry: Entry): boolean;
  /** It runs outside the room's queue, and after the room's earlier changes. */
  protected abstract notify(room: RoomAtCommit, change: Change): Promise<void>;

  /** One of a seat's sockets has closed. */
  left(roomId: string, seatId: string): void {
    if (this.#stopped || !this.serves(roomId)) return;
    const key = `${roomId}/${seatId}`;
    clearTimeout(this.#graces.get(key));
    const call = (): void => {
      this.#graces.delete(key);
      this.#enqueue(roomId, async () => {
        const room = await this.rooms.borrow(roomId, asItStands);
        const away = this.absent(roomId, awaitedSeats(room.view)).filter((id) => id === seatId);
        if (away.length > 0) await this.notify(room, { news: [], due: [], away });
      });
    };
    this.#graces.set(key, setTimeout(call, this.times.graceMs).unref());
  }

  /** Resolves when all that has happened so far is sent or given up. */
  async drain(): Promise<void> {
    await Promise.all(this.#jobs);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#graces.forEach(clearTimeout);
    await Promise.race([this.drain(), sleep(LAST_MESSAGES_MS, undefined, { ref: false })]);
  }

  protected absent(roomId: string, seatIds: string[]): string[] {
    const present = this.presentIn(roomId);
    return seatIds.filter((seatId) => !present.includes(seatId));
  }

  #advanced({ room: live, before, entries }: Advance): void {
    const room = asItStands(live);
    const due = dueSeats(publicView(before), room.view);
    const away = this.absent(room.id, awaitedSeats(room.view)).filter(
      (seatId) => due.includes(seatId) || !this.#graces.has(`${room.id}/${seatId}`),
    );
    const news = entries.filter((entry) => this.isNews(entry));
    if (news.length + due.length + away.length > 0)
      this.#enqueue(room.id, () => this.notify(room, { news, due, away }));
  }

  #enqueue(roomId: string, work: () => Promise<void>): void {
    const job: Promise<unknown> = this.#inTurn(roomId, work)
      .catch(this.rooms.report)
      .finally(() => this.#jobs.delete(job));
    this.#jobs.add(job);
  }
}
