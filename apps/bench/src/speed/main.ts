import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { buildServer, installPeers } from '../../../../scripts/steps.js';
import { stop } from '../../../../scripts/tools.js';
import { postgresProgram } from '../rig/postgres';
import { wholeNumber } from '../rig/run';
import { CONTENDERS } from './contenders';
import { crowd } from './rows/crowd';
import { files } from './rows/files';
import { history } from './rows/history';
import { pages } from './rows/pages';
import { paced, rooms } from './rows/rooms';
import { soak } from './rows/soak';
import type { Plan } from './stand';

const USUAL = { rooms, paced, crowd, history };
const ROWS = { ...USUAL, soak, pages, files };
const MOST_MINUTES = 60;

function contenderNames(list: string): string[] {
  const unknown = list.split(',').find((name) => !Object.hasOwn(CONTENDERS, name));
  if (unknown !== undefined) throw new InvalidArgumentError(`There is no ${unknown}.`);
  return list.split(',');
}

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[row...]', 'What to measure').choices(Object.keys(ROWS)).default(Object.keys(USUAL)),
  )
  .option('--only <a,b>', 'Which servers', contenderNames, Object.keys(CONTENDERS))
  .option('--rounds <n>', 'Rounds for each server', wholeNumber(25), 5)
  .option('--seconds <n>', 'The length of a round', wholeNumber(30), 2)
  .option('--profile <dir>', "Write the servers' CPU profiles there, which slows them")
  .parse();
const rows = program.processedArgs[0] as (keyof typeof ROWS)[];
const { only, rounds, seconds, profile } = program.opts<{
  only: string[];
  rounds: number;
  seconds: number;
  profile?: string;
}>();
const plan: Plan = {
  contenders: only.map((name) => CONTENDERS[name]!),
  rounds,
  seconds,
  nodeFlags: profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(profile)}`] : [],
};

if (process.platform !== 'linux') stop('The benchmark reads CPU time from /proc, so it needs Linux.');
setTimeout(() => stop(`The run was stopped after ${MOST_MINUTES} minutes.`), MOST_MINUTES * 60_000);

const postgres = /\d+\.\d+/.exec(execFileSync(postgresProgram('postgres'), ['--version']).toString());
await buildServer();
if (/boardgame|colyseus/.test(only.join()) && rows.some((row) => row in USUAL)) await installPeers();
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, Node ${process.versions.node}, Postgres ${postgres}.`);
console.log(
  `Each figure is the median of ${plan.rounds} rounds, with the lowest and the highest in brackets.`,
);
console.log('colyseus' in CONTENDERS ? '' : 'Colyseus is left out: it needs Node 22.\n');

for (const row of rows) {
  console.error(`Measuring ${row}…`);
  await ROWS[row](plan);
}
process.exit();
