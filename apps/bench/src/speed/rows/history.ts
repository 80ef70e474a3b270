import { HEAVIEST } from '../../games';
import { figure, table as markdown } from '../../rig/markdown';
import { CONTENDERS } from '../contenders';
import { DuelTable } from '../contenders/plot-armor';
import { interleave, median, ratio, spread, timed } from '../figures';
import { type Plan, Stand } from '../stand';
import type { Table } from '../table';

const SHORT = 1000;
const LONG = 100_000;
/** Some peers slow down as a room grows, and would take hours to get there. */
const PEER_SECONDS = 8;
const ACTIONS = 100;
const JOINS = 10;
/** The server stores a snapshot every 500 events, and one action makes at most 8. */
const STALEST = 492;

async function joinTime(table: Table): Promise<number> {
  const start = performance.now();
  const wire = await table.join();
  const took = performance.now() - start;
  await wire.close();
  return took;
}

/** Plays on until the room's stored snapshot is about to be replaced. */
async function goStale({ postgres }: Stand, table: DuelTable): Promise<void> {
  for (;;) {
    const [stored] = await postgres!.sql`select seq from snapshots where room_id = ${table.room.roomId}`;
    if (table.events - Number(stored!.seq) >= STALEST) return;
    await table.act();
  }
}

/** The first join of each room after a restart. The spare rooms are loaded first, to warm the server up. */
async function coldLoads(
  stand: Stand,
  pair: DuelTable[],
  spares: Table[],
  rounds: number,
): Promise<number[][]> {
  for (const table of pair) await goStale(stand, table);
  await Promise.all(stand.tables.map((table) => table.close()));
  const times: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    await stand.server.program.stop();
    await stand.server.program.start();
    for (const spare of spares) await joinTime(spare);
    for (const side of round % 2 ? [1, 0] : [0, 1]) times[side]!.push(await joinTime(pair[side]!));
  }
  return times;
}

async function measure(stand: Stand, { rounds }: Plan): Promise<string[][]> {
  const [long, short, ...spares] = (await stand.open(rounds + 2, 5)) as [Table, Table, ...Table[]];
  const ours = long instanceof DuelTable;
  // A little short of it, so that going stale does not add another 500.
  await Promise.all([short, ...spares].map((table) => table.grow(SHORT - 20)));
  await long.grow(LONG, ours ? Infinity : PEER_SECONDS);
  const length = figure(long.events);
  // Acting makes a short room longer, so each round has a new one.
  const actions = await interleave([spares, spares.map(() => long)], rounds, async (tables, round) => {
    const times: number[] = [];
    while (times.length < ACTIONS) times.push(await timed(() => tables[round]!.act()));
    return median(times);
  });
  const joins = await interleave([short, long], rounds, async (table) => {
    const times: number[] = [];
    while (times.length < JOINS) times.push(await joinTime(table));
    return median(times);
  });
  const measured = {
    'An action': actions,
    'A join': joins,
    ...(ours && { 'A cold load': await coldLoads(stand, [short as DuelTable, long], spares, 2 * rounds) }),
  };
  return Object.entries(measured).map(([what, [few = [], many = []]]) => {
    return [stand.contender.name, what, length, spread(few), spread(many), ratio(many, few)];
  });
}

export async function history(plan: Plan): Promise<void> {
  // The floor has no state to join or load, and boardgame.io on Postgres takes too long to fill even the short rooms.
  const left = [
    CONTENDERS.floor,
    CONTENDERS['floor-frames'],
    CONTENDERS[HEAVIEST.flag],
    CONTENDERS['boardgame-postgres'],
  ];
  const rows: string[][] = [];
  for (const contender of plan.contenders.filter((each) => !left.includes(each))) {
    const stand = await Stand.start(contender, plan);
    rows.push(...(await measure(stand, plan)));
    await stand.stop();
  }
  const head = [
    'Server',
    'What',
    'Events in the long room',
    `ms at ${figure(SHORT)}`,
    'ms in the long room',
    '×',
  ];
  console.log(`### A long history against a short one\n\n${markdown(head, rows)}\n`);
}
