import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../games';
import { type Postgres, startPostgres } from '../rig/postgres';
import { type Server, startServer } from '../rig/servers';
import { timed } from './figures';
import type { Contender, Table } from './table';
import { cpuOf } from './usage';

export interface Plan {
  contenders: Contender[];
  games: Game[];
  /** Each game here and in the other build. Both are among the contenders. */
  pairs: { ours: Contender; theirs: Contender }[];
  /** In place of a row's own number. */
  rooms?: number;
  /** For `soak`. */
  minutes: number;
  rounds: number;
  /** Of one round. */
  seconds: number;
  /** For every server. */
  nodeFlags: string[];
  /** The server's file of another build, to compare with. */
  against?: string;
  /** For `neighbours`. */
  cases: string[];
  databases: string[];
}

export interface Round {
  /** Milliseconds for one action: of the server and its Postgres, and of the Postgres alone. */
  cpu: number;
  postgresCpu: number;
  /** For one action and one socket. */
  bytes: number;
  perSecond: number;
  /** Each action's milliseconds, from its first command until its last socket has the result. */
  times: number[];
}

const AT_ONCE = 50;

async function repeat(count: number, work: () => Promise<unknown>): Promise<void> {
  for (let done = 0; done < count; done += AT_ONCE)
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - done) }, work));
}

/** A contender's server and its rooms. It has a Postgres to itself, so that all that one does is charged to it. */
export class Stand {
  readonly tables: Table[] = [];

  private constructor(
    readonly contender: Contender,
    readonly server: Server,
    readonly postgres: Postgres | undefined,
  ) {}

  static async start(contender: Contender, { nodeFlags }: Plan): Promise<Stand> {
    console.error(`  ${contender.name}`);
    const postgres = contender.postgres ? await startPostgres() : undefined;
    const server = await startServer([...nodeFlags, ...(await contender.server())], postgres?.url);
    return new Stand(contender, server, postgres);
  }

  /** Spectators make the sockets up to their number. */
  async open(rooms: number, sockets: number): Promise<Table[]> {
    await repeat(rooms, async () => {
      const table = await this.contender.open(this.server.url);
      await repeat(sockets - table.wires.length, async () => table.add(await table.watch()));
      this.tables.push(table);
    });
    return this.tables.slice(-rooms);
  }

  /** Spreads the rooms over their cycle. In step, they would all do its work in one round, which a median drops. */
  async age(cycles = 0): Promise<void> {
    const { cycle = 0 } = this.contender;
    await Promise.all(
      this.tables.map(async (table, index) => {
        for (let left = cycle * (cycles + index / this.tables.length); left > 0; left--) await table.act();
      }),
    );
  }

  /** Each room acts again as soon as its last action has reached everyone. */
  flatOut(seconds: number, tables = this.tables): Promise<Round> {
    const end = performance.now() + seconds * 1000;
    return this.measure(tables, (act) =>
      Promise.all(
        tables.map(async (table) => {
          while (performance.now() < end) await act(table);
        }),
      ),
    );
  }

  /** The rooms take turns by the clock, whether or not the server keeps up. */
  paced(seconds: number, perSecond: number): Promise<Round> {
    return this.measure(this.tables, async (act) => {
      const start = performance.now();
      const latest = new Map<Table, Promise<void>>();
      for (let sent = 0; sent < seconds * perSecond; sent++) {
        const early = start + (sent * 1000) / perSecond - performance.now();
        if (early > 0) await sleep(early);
        const table = this.tables.shift()!;
        this.tables.push(table);
        latest.set(table, act(table, latest.get(table)));
      }
      await Promise.all(latest.values());
    });
  }

  async measure(
    tables: Table[],
    load: (act: (table: Table, after?: Promise<void>) => Promise<void>) => Promise<unknown>,
  ): Promise<Round> {
    const wires = tables.flatMap((table) => table.wires);
    const meters = (): [number, number, number] => [
      cpuOf(this.server.program.pid),
      this.postgres ? cpuOf(this.postgres.program.pid) : 0,
      wires.reduce((sum, wire) => sum + wire.bytesRead, 0),
    ];
    const times: number[] = [];
    const before = meters();
    const took = await timed(() =>
      load(async (table, after) => {
        times.push(await timed(() => (after ? after.then(() => table.act()) : table.act())));
      }),
    );
    const [server = 0, postgres = 0, bytes = 0] = meters().map(
      (now, index) => (now - before[index]!) / times.length,
    );
    return {
      cpu: server + postgres,
      postgresCpu: postgres,
      bytes: (bytes * tables.length) / wires.length,
      perSecond: (times.length * 1000) / took,
      times,
    };
  }

  async stop(): Promise<void> {
    await Promise.all(this.tables.map((table) => table.close()));
    // Gently, so that a profile gets written.
    await this.server.program.stop('SIGTERM');
    await this.postgres?.program.stop();
  }
}

/** Starts the contenders one after another, and stops them when the work is done. */
export async function withStands<Result>(
  plan: Plan,
  prepare: (stand: Stand) => Promise<unknown>,
  work: (stands: Stand[]) => Promise<Result>,
): Promise<Result> {
  const stands: Stand[] = [];
  for (const contender of plan.contenders) {
    stands.push(await Stand.start(contender, plan));
    await prepare(stands.at(-1)!);
  }
  const result = await work(stands);
  for (const stand of stands) await stand.stop();
  return result;
}
