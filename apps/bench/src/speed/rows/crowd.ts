import { figure } from '../../rig/markdown';
import { interleave } from '../figures';
import { type Plan, type Round, withStands } from '../stand';
import { CPU, report, TIME } from './report';

/** This process holds the other end of every socket, and many systems allow it 20,000 files. */
const MOST_SOCKETS = 16_000;
const SEATS = 3;

export async function crowd(plan: Plan): Promise<void> {
  const { contenders } = plan;
  for (const spectators of [1000, 5000]) {
    const together = Math.floor(MOST_SOCKETS / spectators);
    const results: Round[][] = [];
    for (let first = 0; first < contenders.length; first += together) {
      const rounds = await withStands(
        { ...plan, contenders: contenders.slice(first, first + together) },
        async (stand) => {
          await stand.open(1, spectators + SEATS);
          await stand.flatOut(plan.seconds / 2);
        },
        (stands) => interleave(stands, plan.rounds, (stand) => stand.flatOut(plan.seconds / 2)),
      );
      results.push(...rounds);
    }
    report(`One room, ${figure(spectators)} spectators`, contenders, results, [CPU, TIME]);
  }
}
