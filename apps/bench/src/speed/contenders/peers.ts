import { join } from 'node:path';
import { root } from '../../../../../scripts/tools.js';
import { SocketIoWire, startsWith, Wire } from '../../rig/wire';
import { type Contender, NARRATION, Table } from '../table';

const PEERS = join(root, 'apps/bench/peers');

async function post<Answer>(url: string, body: object): Promise<Answer> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status} ${await response.text()}`);
  return (await response.json()) as Answer;
}

class BoardgameTable extends Table {
  readonly credentials: string[] = [];

  constructor(
    readonly url: string,
    readonly matchID: string,
  ) {
    super();
  }

  async join(player?: number): Promise<SocketIoWire> {
    const wire = new SocketIoWire(this.url, {}, '/duel,');
    await wire.next((frame) => startsWith(frame, '40'));
    const synced = wire.next((frame) => startsWith(frame, '42/duel,["sync"'));
    wire.emit(
      'sync',
      this.matchID,
      player?.toString(),
      player === undefined ? undefined : this.credentials[player],
    );
    await synced;
    return wire;
  }

  /** It never acknowledges. */
  act(): Promise<void> {
    const player = this.events % 2;
    const playerID = `${player}`;
    const payload = { type: 'roll', args: [NARRATION], playerID, credentials: this.credentials[player] };
    const wire = this.wires[player] as SocketIoWire;
    wire.emit('update', { type: 'MAKE_MOVE', payload }, this.events, this.matchID, playerID);
    return this.everyoneHears();
  }

  protected isNews(frame: Buffer): boolean {
    return startsWith(frame, '42/duel,["update"');
  }
}

export function boardgame(name: string, postgres: boolean): Contender {
  return {
    name,
    server: () => [join(PEERS, 'boardgame.js')],
    postgres,
    async open(url) {
      const { matchID } = await post<{ matchID: string }>(`${url}/games/duel/create`, { numPlayers: 2 });
      const table = new BoardgameTable(url, matchID);
      for (const player of [0, 1]) {
        const seat = { playerID: `${player}`, playerName: `Player ${player}` };
        const answer = await post<{ playerCredentials: string }>(`${url}/games/duel/${matchID}/join`, seat);
        table.credentials.push(answer.playerCredentials);
      }
      for (const player of [0, 1]) table.add(await table.join(player));
      return table;
    },
  };
}

const [JOIN_ROOM, ROOM_STATE, ROOM_STATE_PATCH, ROOM_DATA_BYTES] = [10, 14, 15, 17];
const ROLL = Buffer.from([ROOM_DATA_BYTES, 0, ...Buffer.from(NARRATION)]);

class ColyseusTable extends Table {
  #roomId?: string;

  constructor(readonly url: string) {
    super();
  }

  async join(): Promise<Wire> {
    const way = this.#roomId ? `joinById/${this.#roomId}` : 'create/duel';
    const seat = await post<Record<string, string>>(`${this.url}/matchmake/${way}`, {});
    this.#roomId = seat.roomId;
    const wire = new Wire(`${this.url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
    await wire.next((frame) => frame[0] === JOIN_ROOM);
    wire.send(Uint8Array.of(JOIN_ROOM));
    await wire.next((frame) => frame[0] === ROOM_STATE);
    return wire;
  }

  act(): Promise<void> {
    this.wires[this.events % 2]!.send(ROLL);
    return this.everyoneHears();
  }

  protected isNews(frame: Buffer): boolean {
    return frame[0] === ROOM_STATE_PATCH;
  }
}

export const colyseus: Contender = {
  name: 'Colyseus, in memory',
  server: () => [join(PEERS, 'colyseus.js')],
  postgres: false,
  async open(url) {
    const table = new ColyseusTable(url);
    for (let player = 0; player < 2; player++) table.add(await table.join());
    return table;
  },
};
