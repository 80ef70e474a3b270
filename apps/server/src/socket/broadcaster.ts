import type { ViewPatch } from '@plot-armor/protocol';
import { type TableEvent, toWire } from '@plot-armor/referee';
import { changesBetween, present, viewFor, wayToTell } from '@plot-armor/referee/server';
import { RequestError } from '../request-error';
import { isValid, whyEnded } from '../rooms/keys';
import type { Advance, Room } from '../rooms/room';
import type { Crowds, Place } from './crowds';
import { dropLink, type Message, messageOf, send } from './engine-io';
import type { ReadySnapshot, Snapshots } from './snapshots';
import type { TableSocket } from './types';

interface Parts {
  crowds: Crowds;
  snapshots: Snapshots;
  report(error: unknown): void;
}

export function turnAway(socket: TableSocket, error: RequestError): void {
  socket.emit('refused', error.problem(socket.data.locale));
  socket.disconnect(true);
}

function eventsFor({ room, entries }: Advance, seatId: Place): TableEvent[] {
  return entries.map((entry) => present(room.state, entry, { seatId })).filter((event) => event !== null);
}

function eventsMessage({ entries, json }: Advance, events: TableEvent[]): Message {
  // An event that is shown as it was stored is not written out again.
  const jsonOf = (event: TableEvent): string => {
    const index = event.seq - entries[0]!.event.seq;
    return (event === entries[index]?.event && json?.[index]) || JSON.stringify(toWire(event));
  };
  return messageOf('events', `[${events.map(jsonOf).join()}]`);
}

function patchMessage(advance: Advance, seatId: Place): Message {
  const { state } = advance.room;
  const patch: ViewPatch = {
    seq: state.seq,
    changes: changesBetween(viewFor(advance.before, { seatId }), viewFor(state, { seatId })),
    events: eventsFor(advance, seatId).map(toWire),
  };
  return messageOf('patch', JSON.stringify(patch));
}

/** Tells each room's sockets what has happened, encoded once for each audience. The room's queue waits for that. */
export class Broadcaster {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  advanced(advance: Advance): void {
    const { room, entries, before, waitFor } = advance;
    if (room.sockets === 0) return;
    const way = wayToTell(entries, before.view, room.state.view);
    waitFor(way === 'events' ? this.#sendEvents(advance) : this.#startOver(advance, way));
  }

  deleted(room: Room): void {
    void this.#parts.crowds.forEach(room.id, (socket) => turnAway(socket, new RequestError('no_such_room')));
  }

  #sendEvents(advance: Advance): Promise<void> {
    const { crowds } = this.#parts;
    const byNumbers = new Map<string, Message>();
    const byPlace = new Map<Place, Message>();
    for (const place of crowds.of(advance.room.id).keys()) {
      const events = eventsFor(advance, place);
      if (events.length === 0) continue;
      // An event reads the same to all who may see it, so the numbers identify the message.
      const numbers = events.map(({ seq }) => seq).join();
      const message = byNumbers.get(numbers) ?? eventsMessage(advance, events);
      byNumbers.set(numbers, message);
      byPlace.set(place, message);
    }
    return crowds.forEach(advance.room.id, (socket) => {
      const message = byPlace.get(socket.data.pass.seatId);
      if (message) send(socket, message);
    });
  }

  async #startOver(advance: Advance, way: 'patch' | 'snapshot'): Promise<void> {
    const { crowds, snapshots, report } = this.#parts;
    const { room } = advance;
    await crowds.forEach(room.id, (socket) => {
      const { pass } = socket.data;
      if (!isValid(room.state, pass)) turnAway(socket, whyEnded(room.state, pass));
    });

    const takesPatch = ({ data }: TableSocket): boolean => way === 'patch' && data.compact;
    const patches = new Map<Place, Message>();
    const wholes = new Map<Place, ReadySnapshot>();
    async function prepare(place: Place, sockets: TableSocket[]): Promise<void> {
      if (sockets.some(takesPatch)) patches.set(place, patchMessage(advance, place));
      if (!sockets.every(takesPatch)) wholes.set(place, await snapshots.of(room, place));
    }
    const places = [...crowds.of(room.id)];
    await Promise.all(places.map(([place, sockets]) => prepare(place, [...sockets]).catch(report)));

    await crowds.forEach(room.id, (socket) => {
      const place = socket.data.pass.seatId;
      const [patch, whole] = [takesPatch(socket) && patches.get(place), wholes.get(place)];
      if (patch) send(socket, patch);
      else if (whole) whole.sendTo(socket);
      // It would fold later events onto a stale view. A dropped link makes it come back for a snapshot.
      else dropLink(socket);
    });
  }
}
