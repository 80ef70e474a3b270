import { table } from '../../rig/markdown';
import { plotArmor, TEAM_DUELS } from '../contenders/plot-armor';
import { interleave, ratio } from '../figures';
import { type Plan, type Round, type Stand, withStands } from '../stand';
import { BYTES, CPU, POSTGRES, RATE, report, TIME } from './report';

const ROOMS = 200;
const ROOMS_OF_DUELS = 50;

async function prepare(stand: Stand, { seconds, rooms }: Plan, usual = ROOMS): Promise<void> {
  await stand.open(rooms ?? usual, 5);
  await stand.age();
  await stand.flatOut(seconds);
}

function compareBuilds({ contenders, pairs }: Plan, results: Round[][]): void {
  const rows = pairs.map(({ ours, theirs }) => {
    const [now = [], before = []] = [ours, theirs].map((each) =>
      results[contenders.indexOf(each)]!.map(CPU.of),
    );
    return [ours.name, ratio(now, before)];
  });
  if (rows.length > 0) console.log(`${table(['CPU per action', '× the other build'], rows)}\n`);
}

export async function rooms(plan: Plan): Promise<void> {
  const results = await withStands(
    plan,
    (stand) => prepare(stand, plan),
    (stands) => interleave(stands, plan.rounds, (stand) => stand.flatOut(plan.seconds)),
  );
  report(`${plan.rooms ?? ROOMS} rooms of 5 sockets, flat out`, plan.contenders, results, [
    CPU,
    POSTGRES,
    BYTES,
    RATE,
  ]);
  compareBuilds(plan, results);
}

export async function paced(plan: Plan): Promise<void> {
  const results = await withStands(
    plan,
    (stand) => prepare(stand, plan),
    (stands) => interleave(stands, plan.rounds, (stand) => stand.paced(plan.seconds, 100)),
  );
  report(`${plan.rooms ?? ROOMS} rooms of 5 sockets, 100 actions a second`, plan.contenders, results, [
    TIME,
    CPU,
  ]);
}

export async function duels(plan: Plan): Promise<void> {
  for (const game of plan.games) {
    const plain = plotArmor(game, { name: 'One plain duel' });
    const contenders = [plain, plotArmor(game, { name: 'Eight team duels', shape: TEAM_DUELS })];
    const results = await withStands(
      { ...plan, contenders },
      (stand) => prepare(stand, plan, ROOMS_OF_DUELS),
      (stands) => interleave(stands, plan.rounds, (stand) => stand.flatOut(plan.seconds)),
    );
    report(
      `${plan.rooms ?? ROOMS_OF_DUELS} rooms of 5 sockets, flat out`,
      contenders,
      results,
      [CPU, BYTES],
      { 'plain duel': plain },
    );
  }
}
