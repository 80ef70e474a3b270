import { LIMITS, type Snapshot } from '@plot-armor/protocol';
import { type TableEvent, toWire, type WireEvent } from '@plot-armor/referee';
import { present, needsSnapshot, type State, viewFor } from '@plot-armor/referee/server';
import { jsonChunks } from '../json';
import { RequestError } from '../request-error';
import { isValid, whyEnded } from '../rooms/keys';
import { newestEvents } from '../rooms/log';
import type { Advance, Room } from '../rooms/room';
import type { Crowds, Place } from './crowds';
import { dropLink, type Message, messageOf, send, sendEvents } from './engine-io';
import type { TableSocket } from './types';

interface Parts {
  crowds: Crowds;
  build: string;
  report(error: unknown): void;
}

export function turnAway(socket: TableSocket, error: RequestError): void {
  socket.emit('refused', error.problem(socket.data.locale));
  socket.disconnect(true);
}

/** Sends each room's snapshots and events to its sockets, encoded once for each audience. */
export class Broadcaster {
  readonly #parts: Parts;
  /** A crowd that arrives together shares one read of the log. */
  readonly #forSpectators = new WeakMap<State, Message>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Inside the room's queue. */
  async snapshot(room: Room, you: Place): Promise<Message> {
    const { state } = room;
    const known = you === null && this.#forSpectators.get(state);
    if (known) return known;
    const viewer = { seatId: you };
    const events = await newestEvents(room, viewer, LIMITS.snapshotPage);
    const snapshot: Snapshot<WireEvent> = {
      seq: state.seq,
      view: viewFor(state, viewer),
      events: events.map(toWire),
      you,
      build: this.#parts.build,
    };
    const json: Buffer[] = [];
    for await (const chunk of jsonChunks(snapshot)) json.push(chunk);
    const message = messageOf('snapshot', json);
    if (you === null) this.#forSpectators.set(state, message);
    return message;
  }

  advanced({ room, entries, json, waitFor }: Advance): void {
    if (room.sockets === 0) return;
    if (entries.some(({ event }) => needsSnapshot(event))) return waitFor(this.#startOver(room));

    const crowd = this.#parts.crowds.of(room.id);
    const eventsFor = (seatId: Place): TableEvent[] =>
      entries.map((entry) => present(room.state, entry, { seatId })).filter((event) => event !== null);
    // An event that is shown as it was stored is not written out again.
    const jsonOf = (event: TableEvent): string => {
      const index = event.seq - entries[0]!.event.seq;
      return (event === entries[index]?.event && json?.[index]) || JSON.stringify(toWire(event));
    };
    if (entries.every(({ audience }) => audience === 'all'))
      return sendEvents(crowd.values(), eventsFor(null).map(jsonOf));

    const audiences = new Map<string, { sockets: Iterable<TableSocket>[]; events: TableEvent[] }>();
    for (const [place, sockets] of crowd) {
      const events = eventsFor(place);
      // An event reads the same to all who may see it, so the numbers identify the message.
      const numbers = events.map(({ seq }) => seq).join();
      if (!audiences.get(numbers)?.sockets.push(sockets))
        audiences.set(numbers, { sockets: [sockets], events });
    }
    for (const { sockets, events } of audiences.values()) sendEvents(sockets, events.map(jsonOf));
  }

  deleted(room: Room): void {
    for (const socket of this.#sockets(room)) turnAway(socket, new RequestError('no_such_room'));
  }

  async #startOver(room: Room): Promise<void> {
    const { crowds, report } = this.#parts;
    for (const socket of this.#sockets(room)) {
      const { pass } = socket.data;
      if (!isValid(room.state, pass)) turnAway(socket, whyEnded(room.state, pass));
    }
    await Promise.all(
      [...crowds.of(room.id)].map(async ([place, sockets]) => {
        try {
          send([sockets], await this.snapshot(room, place));
        } catch (error) {
          // They would fold later events onto a stale view. A dropped link makes them come back for a snapshot.
          report(error);
          [...sockets].forEach(dropLink);
        }
      }),
    );
  }

  #sockets(room: Room): TableSocket[] {
    return [...this.#parts.crowds.of(room.id).values()].flatMap((sockets) => [...sockets]);
  }
}
