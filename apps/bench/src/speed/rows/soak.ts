import { figure, table } from '../../rig/markdown';
import { CONTENDERS } from '../contenders';
import { median, quantile } from '../figures';
import { type Plan, Stand } from '../stand';
import { memoryOf } from '../usage';

const MINUTES = 5;

/** A refusal, a broken link or a logged error ends the run. */
export async function soak(plan: Plan): Promise<void> {
  const stand = await Stand.start(CONTENDERS.shadows, plan);
  const { program } = stand.server;
  await stand.open(2000, 5);
  // A room grows until its undo history is full, and only then can memory be level.
  await stand.age(1);
  const rows: number[][] = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const memory: number[] = [];
    const sampler = setInterval(() => memory.push(memoryOf(program.pid)), 1000);
    const { perSecond, cpu, times } = await stand.paced(60, 500);
    clearInterval(sampler);
    rows.push([
      minute,
      perSecond,
      cpu,
      median(times),
      quantile(times, 0.99),
      median(memory),
      Math.max(...memory),
    ]);
  }
  const peak = memoryOf(program.pid, 'VmHWM');
  if (/"level":[56]0/.test(program.output)) throw new Error(`The server logged an error:\n${program.output}`);
  await stand.stop();
  const head = [
    'Minute',
    'Actions a second',
    'CPU ms per action',
    'Median ms',
    '99th percentile',
    'Median MB',
    'Most MB',
  ];
  console.log(`### 2,000 rooms, 10,000 sockets, 500 actions a second\n\n${table(head, rows)}\n`);
  console.log(
    `No errors. The most memory at any time, filling the rooms flat out included, was ${figure(peak)} MB.\n`,
  );
}
