import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { table } from '../../rig/markdown';
import { scratchFolder } from '../../rig/run';
import { plotArmor } from '../contenders/plot-armor';
import { median, quantile, spread, timed } from '../figures';
import { type Plan, type Round, Stand } from '../stand';

const PAGE = Buffer.alloc(8192, 'x');
const FLUSHES = 200;
const ROOMS = 50;
/** In all rooms together. For 50 rooms that is an action a second each, which is faster than people play. */
const PER_SECOND = 50;

/** Writes one page over and over and flushes it, as a commit does, on the disk that holds the data folders. */
async function flushTimes(): Promise<number[]> {
  const file = await open(join(scratchFolder(), 'page'), 'w');
  const times: number[] = [];
  while (times.length < FLUSHES)
    times.push(await timed(() => file.write(PAGE, 0, PAGE.length, 0).then(() => file.sync())));
  await file.close();
  return times;
}

export async function embedded(plan: Plan): Promise<void> {
  const rounds = async <Result>(measure: () => Promise<Result>): Promise<Result[]> => {
    const results: Result[] = [];
    while (results.length < plan.rounds) results.push(await measure());
    return results;
  };
  const waits = (times: number[][]): string[] => [
    spread(times.map(median)),
    spread(times.map((each) => quantile(each, 0.99))),
  ];
  const rows: (string | number)[][] = [["The disk's flush", '', ...waits(await rounds(flushTimes)), '']];
  for (const game of plan.games) {
    const stand = await Stand.start({ ...plotArmor(game), postgres: false }, plan);
    const add = (load: string, results: Round[]): void => {
      const rate = median(results.map(({ perSecond }) => perSecond));
      rows.push([game.title, load, ...waits(results.map(({ times }) => times)), rate]);
    };
    await stand.open(1, 5);
    await stand.flatOut(plan.seconds);
    add('One room', await rounds(() => stand.paced(plan.seconds, PER_SECOND)));
    await stand.open(ROOMS - 1, 5);
    add(`${ROOMS} rooms`, await rounds(() => stand.paced(plan.seconds, PER_SECOND)));
    add(`${ROOMS} rooms, flat out`, await rounds(() => stand.flatOut(plan.seconds)));
    await stand.stop();
  }
  const head = ['What', 'Load', 'Median ms', '99th percentile', 'Actions a second'];
  console.log(`### The embedded database\n\n${table(head, rows)}\n`);
}
