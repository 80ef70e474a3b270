import { randomBytes } from 'node:crypto';
import { Chance } from '@plot-armor/referee/testing';
import { Command, Option } from 'commander';
import { stop } from '../../../../scripts/tools.js';
import { GAMES } from '../games';
import { connectWebhook } from '../rig/discord';
import { table } from '../rig/markdown';
import { makeRoom } from '../rig/rooms';
import { until, wholeNumber } from '../rig/run';
import { bundle } from '../rig/servers';
import { audit, auditPosts, hasCaughtUp, readTruth } from './audit';
import { type Cluster, startCluster, startEmbedded } from './cluster';
import { cutPower, KILLS, rage, type Scene } from './faults';
import { FEATURES } from './features';
import { Findings, type Promised, PROMISES } from './findings';
import { Party } from './party';
import { SAFEGUARDS, without } from './safeguards';
import { SECRET_KINDS } from './secrets';

const options = new Command('npm run chaos --')
  .option(
    '--seed <text>',
    "Decides the order of the faults and the bots' choices",
    randomBytes(4).toString('hex'),
  )
  .option(
    '--kills <n>',
    'Kill nodes at least so many times, and cut the power a tenth as often',
    wholeNumber(1000),
    100,
  )
  .option('--rooms <n>', 'Rooms for each game, of which every third has no GM', wholeNumber(50), 6)
  .addOption(
    new Option('--without <name>', 'Take a safeguard out, to see the run fail').choices(
      Object.keys(SAFEGUARDS),
    ),
  )
  .parse()
  .opts<{ seed: string; kills: number; rooms: number; without?: keyof typeof SAFEGUARDS }>();
const { seed, kills, rooms } = options;
const removal = options.without && SAFEGUARDS[options.without];
const cuts = Math.max(2, Math.ceil(kills / 10));
const minutes = 8 + Math.ceil(kills / 4 + cuts / 2);
setTimeout(() => stop(`The run was stopped after ${minutes} minutes.`), minutes * 60_000);

/** With less than this, a clean run would prove nothing. */
const ENOUGH = Object.entries({
  [KILLS]: kills,
  'Commands acknowledged': 30 * kills,
  'Clients dropped': kills,
  'Old commands sent again': kills,
  'Commands sent twice at once': kills,
  'Polls that counted a vote': 1,
  ...Object.fromEntries(GAMES.map(({ ruleset }) => [`Duels ended by a roll in ${ruleset}`, 1])),
  ...Object.fromEntries(Object.keys(FEATURES).map((name) => [name, 1])),
  ...Object.fromEntries(SECRET_KINDS.map((kind) => [`Deliveries of a ${kind}`, 1])),
});

console.log(`Seed ${seed}${removal ? `, without ${options.without}` : ''}.\n`);
const findings = new Findings();
const failures: string[] = [];
const fail = (error: Error): void => void failures.push(error.message);
const lacking = (): typeof ENOUGH => ENOUGH.filter(([what, least]) => findings.countOf(what) < least);

// A server that has lost a safeguard may never settle.
const patience = removal ? 10 : 120;

/** Lets bots play on the cluster for as long as the faults last, and then audits their rooms. */
async function play<Kind extends Cluster>(
  cluster: Kind,
  roomsPerGame: number,
  faults: (scene: Scene<Kind>) => Promise<void>,
): Promise<void> {
  const parties: Party[] = [];
  for (let index = 0; index < roomsPerGame; index++)
    for (const { ruleset } of GAMES) {
      const room = await makeRoom(cluster.balancerUrl, ruleset, index % 3 !== 1);
      const webhook = await connectWebhook(cluster.balancerUrl, room, ['duels', 'tournaments', 'turns']);
      parties.push(new Party(room, webhook, ruleset, cluster, findings, `${seed} ${parties.length}`));
    }

  await faults({ cluster, parties, chance: new Chance(seed), findings }).catch(fail);
  for (const party of parties) party.finish();
  await until('the last answers', () => parties.every(({ quiet }) => quiet), patience).catch(fail);
  await cluster.copyToPostgres?.();
  for (const party of parties) {
    const truth = await readTruth(party);
    const settled = (): boolean => party.witnesses.every((witness) => hasCaughtUp(witness, truth));
    if (failures.length === 0) await until('the clients to catch up', settled, patience).catch(fail);
    await audit(party, truth).catch(fail);
    await auditPosts(party, truth);
  }
  const errors = cluster.nodes.flatMap(({ program }) => program.output.match(/.*"code":"internal".*/) ?? []);
  if (errors.length > 0) failures.push(`A node logged: ${errors}`);
}

const server = await bundle('apps/server/src/main.ts', removal ? [without(removal)] : []);
await play(await startCluster(server), rooms, async (scene) => {
  await rage(scene, kills);
  await until('enough play', () => lacking().length === 0, patience);
});
const embedded = await startEmbedded(server);
await play(embedded, Math.min(rooms, 2), (scene) => cutPower(scene, cuts)).catch(fail);

const promises = Object.entries(PROMISES) as [Promised, string][];
for (const [what, least] of lacking()) failures.push(`Too little was done. ${what}: fewer than ${least}`);
for (const [name, promise] of promises) {
  if (!findings.checked.has(name)) failures.push(`Never checked: ${promise}`);
  for (const example of findings.broken.get(name)?.slice(0, 3) ?? []) failures.push(`${promise}? ${example}`);
}

const verdicts = promises.map(([name, promise]) => {
  return [promise, findings.checked.get(name) ?? 0, findings.broken.get(name)?.length ?? 0];
});
console.log(`${table(['What happened', 'Times'], [...findings.counts].sort())}\n`);
console.log(`${table(['Promise', 'Checks', 'Broken'], verdicts)}\n`);
console.log(failures.length === 0 ? 'Clean.' : `${failures.join('\n')}\n\nFAILED with seed ${seed}.`);
process.exit(failures.length === 0 ? 0 : 1);
