import { GAMES } from '../../games';
import { plotArmor, TEAM_DUELS } from '../contenders/plot-armor';
import { interleave } from '../figures';
import { type Plan, type Stand, withStands } from '../stand';
import { BYTES, CPU, POSTGRES, RATE, report, TIME } from './report';

async function prepare(stand: Stand, { seconds }: Plan, rooms = 200): Promise<void> {
  await stand.open(rooms, 5);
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

export async function duels(plan: Plan): Promise<void> {
  for (const game of GAMES) {
    const plain = plotArmor(game, { name: 'One plain duel' });
    const contenders = [plain, plotArmor(game, { name: 'Eight team duels', shape: TEAM_DUELS })];
    const results = await withStands(
      { ...plan, contenders },
      (stand) => prepare(stand, plan, 50),
      (stands) => interleave(stands, plan.rounds, (stand) => stand.flatOut(plan.seconds)),
    );
    report('50 rooms of 5 sockets, flat out', contenders, results, [CPU, BYTES], { 'plain duel': plain });
  }
}
