import type { ViewPatch } from '@plot-armor/protocol';
import { type TableEvent, toWire } from '@plot-armor/referee';
import { changesBetween, present, viewFor, wayToTell } from '@plot-armor/referee/server';
import { RequestError } from '../request-error';
import { isValid, whyEnded } from '../rooms/keys';
import type { Advance, Room } from '../rooms/room';
import type { Crowds, Place } from './crowds';
import { dropLink, type Message, messageOf, send, sendEvents } from './engine-io';
import type { Snapshots } from './snapshots';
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

function patchFor(advance: Advance, seatId: Place): Message {
  const { state } = advance.room;
  const patch: ViewPatch = {
    seq: state.seq,
    changes: changesBetween(viewFor(advance.before, { seatId }), viewFor(state, { seatId })),
    events: eventsFor(advance, seatId).map(toWire),
  };
  return messageOf('patch', Buffer.from(JSON.stringify(patch)));
}

/** Sends each room's snapshots, patches and events to its sockets, encoded once for each audience. */
export class Broadcaster {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  advanced(advance: Advance): void {
    const { room, entries, before, json, waitFor } = advance;
    if (room.sockets === 0) return;
    const way = wayToTell(entries, before.view, room.state.view);
    if (way !== 'events') return waitFor(this.#startOver(advance, way));

    const crowd = this.#parts.crowds.of(room.id);
    // An event that is shown as it was stored is not written out again.
    const jsonOf = (event: TableEvent): string => {
      const index = event.seq - entries[0]!.event.seq;
      return (event === entries[index]?.event && json?.[index]) || JSON.stringify(toWire(event));
    };
    if (entries.every(({ audience }) => audience === 'all'))
      return sendEvents(crowd.values(), eventsFor(advance, null).map(jsonOf));

    const audiences = new Map<string, { sockets: Iterable<TableSocket>[]; events: TableEvent[] }>();
    for (const [place, sockets] of crowd) {
      const events = eventsFor(advance, place);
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

  async #startOver(advance: Advance, way: 'patch' | 'snapshot'): Promise<void> {
    const { room } = advance;
    const { crowds, snapshots, report } = this.#parts;
    for (const socket of this.#sockets(room)) {
      const { pass } = socket.data;
      if (!isValid(room.state, pass)) turnAway(socket, whyEnded(room.state, pass));
    }
    await Promise.all(
      [...crowds.of(room.id)].map(async ([place, sockets]) => {
        const isPatched = ({ data }: TableSocket): boolean => way === 'patch' && data.compact;
        const patched = [...sockets].filter(isPatched);
        const others = [...sockets].filter((socket) => !isPatched(socket));
        try {
          if (patched.length > 0) send([patched], patchFor(advance, place));
          if (others.length > 0) others.forEach((await snapshots.of(room, place)).sendTo);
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
