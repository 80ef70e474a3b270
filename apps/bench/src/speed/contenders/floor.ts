import { randomBytes, randomUUID } from 'node:crypto';
import { bundle } from '../../rig/servers';
import { SocketIoWire, startsWith } from '../../rig/wire';
import { type Contender, NARRATION, Table } from '../table';

class FloorTable extends Table {
  readonly #room = randomBytes(8).toString('hex');

  constructor(readonly url: string) {
    super();
  }

  async join(): Promise<SocketIoWire> {
    const wire = new SocketIoWire(this.url, { room: this.#room, sender: randomUUID() });
    await wire.next((frame) => startsWith(frame, '40'));
    return wire;
  }

  async act(): Promise<void> {
    const player = this.wires[this.events % 2] as SocketIoWire;
    const heard = this.everyoneHears();
    const { ok } = await player.ask<{ ok: boolean }>('command', { id: randomUUID(), narration: NARRATION });
    if (!ok) throw new Error('The floor refused an action');
    await heard;
  }

  protected isNews(frame: Buffer): boolean {
    return startsWith(frame, '42["events"');
  }
}

/** It sends with Socket.IO's own `emit`. */
export const floor: Contender = {
  name: 'Durable floor, emit',
  server: async () => [await bundle('apps/bench/src/speed/floor-server.ts')],
  postgres: true,
  async open(url) {
    const table = new FloorTable(url);
    for (let player = 0; player < 2; player++) table.add(await table.join());
    return table;
  },
};

/** It writes to its sockets as the product does, so the ratio to it is what the referee costs. */
export const frameFloor: Contender = {
  ...floor,
  name: 'Durable floor, frames',
  server: async () => [...(await floor.server()), 'frames'],
};
