import { interleave } from '../figures';
import { type Plan, type Stand, withStands } from '../stand';
import { BYTES, CPU, POSTGRES, RATE, report, TIME } from './report';

async function prepare(stand: Stand, { seconds }: Plan): Promise<void> {
  await stand.open(200, 5);
  await stand.age();
  await stand.flatOut(seconds);
}

export async function rooms(plan: Plan): Promise<void> {
  const results = await withStands(
    plan,
    (stand) => prepare(stand, plan),
    (stands) => interleave(stands, plan.rounds, (stand) => stand.flatOut(plan.seconds)),
  );
  report('200 rooms of 5 sockets, flat out', plan.contenders, results, [CPU, POSTGRES, BYTES, RATE]);
}

export async function paced(plan: Plan): Promise<void> {
  const results = await withStands(
    plan,
    (stand) => prepare(stand, plan),
    (stands) => interleave(stands, plan.rounds, (stand) => stand.paced(plan.seconds, 100)),
  );
  report('200 rooms of 5 sockets, 100 actions a second', plan.contenders, results, [TIME, CPU]);
}
