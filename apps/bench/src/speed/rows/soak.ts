import type { Game } from '../../games';
import { figure, table } from '../../rig/markdown';
import { plotArmor } from '../contenders/plot-armor';
import { median, quantile } from '../figures';
import { type Plan, Stand } from '../stand';
import { memoryOf } from '../usage';

const PER_SECOND = 500;
const HEAD = [
  'Minute',
  'Actions a second',
  'CPU ms per action',
  'Of that, Postgres',
  'Median ms',
  '99th percentile',
  'Median MB',
  'Most MB',
];

async function bytesStored({ postgres }: Stand): Promise<{ log: number; wal: number }> {
  const [sizes] = await postgres!.sql<[{ log: number; wal: number }]>`
    select pg_total_relation_size('commands')::float8 as log, (pg_current_wal_lsn() - '0/0')::float8 as wal`;
  return sizes;
}

/** A refusal, a broken link or a logged error ends the run. */
async function soakIn(game: Game, plan: Plan): Promise<void> {
  const stand = await Stand.start(plotArmor(game), plan);
  const { program } = stand.server;
  const { rooms = 2000, minutes } = plan;
  await stand.open(rooms, 5);
  // A room grows until its undo history is full, and only then can memory be level.
  await stand.age(1);
  const before = await bytesStored(stand);
  const rows: number[][] = [];
  const allTimes: number[][] = [];
  for (let minute = 1; minute <= minutes; minute++) {
    const memory: number[] = [];
    const sampler = setInterval(() => memory.push(memoryOf(program.pid)), 1000);
    const { perSecond, cpu, postgresCpu, times } = await stand.paced(60, PER_SECOND);
    clearInterval(sampler);
    allTimes.push(times);
    const waits = [median(times), quantile(times, 0.99)];
    rows.push([minute, perSecond, cpu, postgresCpu, ...waits, median(memory), Math.max(...memory)]);
  }
  const after = await bytesStored(stand);
  const grew = (part: keyof typeof after): string =>
    figure((after[part] - before[part]) / (minutes * 60 * PER_SECOND));
  const peak = figure(memoryOf(program.pid, 'VmHWM'));
  if (/"level":[56]0/.test(program.output)) throw new Error(`The server logged an error:\n${program.output}`);
  await stand.stop();
  console.log(
    `### ${game.title}: ${figure(rooms)} rooms of 5 sockets, ${PER_SECOND} actions a second\n\n${table(HEAD, rows)}\n`,
  );
  console.log(`Over all the minutes, the 99th percentile was ${figure(quantile(allTimes.flat(), 0.99))} ms.`);
  console.log(`No errors. The most memory at any time, filling the rooms flat out included, was ${peak} MB.`);
  console.log(
    `An action added ${grew('log')} bytes to the log and its indexes, and wrote ${grew('wal')} of WAL.\n`,
  );
}

export async function soak(plan: Plan): Promise<void> {
  for (const game of plan.games) await soakIn(game, plan);
}
