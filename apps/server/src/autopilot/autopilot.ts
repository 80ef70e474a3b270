import { randomUUID } from 'node:crypto';
import { matchLocale } from '@plot-armor/messages';
import { awaitedPilots, belongsTo, duelById, hostOf, type TableEvent, type View } from '@plot-armor/referee';
import { autopilotMove, decide, rivalMove } from '@plot-armor/referee/server';
import { now } from '../rooms/lifecycle';
import type { CheckSpace, Room } from '../rooms/room';
import type { Rooms } from '../rooms/rooms';
import type { Crowds } from '../socket/crowds';
import type { TableServer, Visitor } from '../socket/types';
import { type Pause, readablePause, Reading } from './pace';
import { voiceOf } from './voice';

export type { Pause };

const RETRY_MS = 2000;
/** A node that the GM or host is not connected to holds back so much longer, so that their language wins the race. */
const DEFERENCE = 1.25;
/** A practice room has one duel at a time, and its rival also moves between duels. */
const PRACTICE = 'practice';

/** The next move of one duel, contest or lone NPC, waiting for its time. */
interface Plan {
  due: number;
  latest: TableEvent[];
  timer: NodeJS.Timeout;
}

/** The ids of the duels, contests and lone NPCs for which the server has a move to make. */
function awaiting(view: View): string[] {
  if (view.xCard) return [];
  return view.room.practice ? [PRACTICE] : [...awaitedPilots(view).keys()];
}

/** Whether an event gives people something to take in before the next move there. Words have a clock of their own. */
function holdsUp(view: View, id: string, event: TableEvent): boolean {
  if (event.type === 'action.undone') return true;
  if (event.type === 'duel.undone') return event.duelId === id;
  if (event.type === 'chat.sent') return id === PRACTICE && event.by === view.gm;
  if (event.type.startsWith('character.') || event.type === 'life.changed') return false;
  if (id === PRACTICE) return true;
  const duel = duelById(view, id);
  if (duel) return belongsTo(event, duel);
  return event.type === 'roll.made' && (view.contests[id]?.characters ?? [id]).includes(event.characterId);
}

/**
 * Plays the autopilots of each room that somebody on this node is connected to, every duel and contest on a clock of
 * its own. Nodes need no leader: a move is stored only at the seq that it was chosen for, so of two nodes' moves one
 * is dropped.
 */
export class Autopilot {
  readonly #rooms: Rooms;
  readonly #crowds: Crowds;
  readonly #pause: Pause;
  readonly #plans = new WeakMap<Room, Map<string, Plan>>();
  readonly #readings = new WeakMap<Room, Reading>();
  readonly #timers = new Set<NodeJS.Timeout>();
  #stopped = false;

  constructor(rooms: Rooms, io: TableServer, crowds: Crowds, pause = readablePause) {
    this.#rooms = rooms;
    this.#crowds = crowds;
    this.#pause = pause;
    rooms.events.on('advanced', ({ room, entries }) =>
      this.#review(
        room,
        entries.map(({ event }) => event),
      ),
    );
    // The socket joins its room in the step of the queue before this one.
    io.on(
      'connection',
      ({ data: { room } }) => void room.queue(() => this.#review(room, [])).catch(rooms.report),
    );
  }

  stop(): void {
    this.#stopped = true;
    this.#timers.forEach(clearTimeout);
  }

  /** Whose language a room's autopilots speak on this node: the GM or host, or else a player, or else a spectator. */
  #listener({ id, state: { view } }: Room): Visitor | undefined {
    const crowd = this.#crowds.of(id);
    const places = [hostOf(view), ...Object.keys(view.seats), null];
    const [first] = places.map((place) => crowd.get(place)).find(Boolean) ?? [];
    return first?.data;
  }

  #review(room: Room, events: TableEvent[]): void {
    const { view } = room.state;
    const ids = room.sockets > 0 ? awaiting(view) : [];
    if (room.sockets > 0) for (const event of events) this.#readingIn(room).hear(event);
    const plans = this.#plans.get(room);
    for (const id of plans?.keys() ?? []) if (!ids.includes(id)) this.#drop(room, id);
    for (const id of ids) {
      const latest = events.filter((event) => holdsUp(view, id, event));
      if (latest.length === 0 && plans?.has(id)) continue;
      this.#plan(room, id, latest, this.#wait(room, latest));
    }
  }

  #readingIn(room: Room): Reading {
    const reading = this.#readings.get(room) ?? new Reading();
    this.#readings.set(room, reading);
    return reading;
  }

  #wait(room: Room, latest: TableEvent[], unreadMs?: number): number {
    const { view } = room.state;
    const defers = !view.room.language && this.#listener(room)?.pass.seatId !== hostOf(view);
    return this.#pause(latest, unreadMs) * (defers ? DEFERENCE : 1);
  }

  #drop(room: Room, id: string): void {
    const plans = this.#plans.get(room);
    const timer = plans?.get(id)?.timer;
    plans?.delete(id);
    clearTimeout(timer);
    if (timer) this.#timers.delete(timer);
  }

  /** A wait is never cut short, so what the GM does after an undo leaves them the rest of their time. */
  #plan(room: Room, id: string, latest: TableEvent[], wait: number): void {
    if (this.#stopped) return;
    const plans = this.#plans.get(room) ?? new Map<string, Plan>();
    const start = performance.now();
    const due = Math.max(start + wait, plans.get(id)?.due ?? 0);
    this.#drop(room, id);
    const move = (): void => {
      room
        .queue(() => this.#move(room, id, plan))
        .catch((error: unknown) => {
          // The database failed, or the room is full. A little later, the autopilot looks at the table afresh.
          this.#rooms.report(error);
          if (plans.get(id) === plan) this.#plan(room, id, [], RETRY_MS);
        });
    };
    const plan = { due, latest, timer: setTimeout(move, due - start) };
    this.#timers.add(plan.timer);
    this.#plans.set(room, plans.set(id, plan));
  }

  /** A move that loses its seq to something in another duel, or to talk, is chosen again at once. */
  async #move(room: Room, id: string, plan: Plan): Promise<void> {
    while (this.#plans.get(room)?.get(id) === plan) {
      const { state } = room;
      const unreadMs = this.#readingIn(room).unreadMs(id === PRACTICE ? state.view.duel?.id : id);
      const wait = unreadMs > 0 ? this.#wait(room, [], unreadMs) : 0;
      if (wait > 0) return this.#plan(room, id, plan.latest, wait);
      const { gm, room: about } = state.view;
      const voice = voiceOf(matchLocale(about.language ?? this.#listener(room)?.locale));
      const command =
        room.sockets > 0 &&
        this.#rooms.peek(room.id) === room &&
        (id === PRACTICE ? rivalMove(state, voice, plan.latest) : autopilotMove(state, id, voice));
      if (!command) return this.#drop(room, id);
      const commandId = randomUUID();
      const decision = decide(room.state, {
        ...now(room),
        seatId: null,
        autopilot: true,
        command: { id: commandId, ...command },
      });
      if (!decision.ok) {
        this.#rooms.report(new Error(`An autopilot's ${command.type} was refused: ${decision.error.code}`));
        return this.#drop(room, id);
      }
      const checkSpace: CheckSpace = (bytes) => room.storage.admitCommand(room, { bytes });
      if (!(await room.commit(decision, { id: commandId, sender: gm || null }, checkSpace)))
        await room.catchUp();
      else if (this.#plans.get(room)?.get(id) === plan) return this.#plan(room, id, [], this.#pause([]));
    }
  }
}
