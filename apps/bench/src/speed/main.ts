import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { stop } from '../../../../scripts/tools.js';
import { buildServer, installPeers } from '../../../../scripts/steps.js';
import { postgresProgram } from '../rig/postgres';
import { readArguments, wholeNumber } from '../rig/run';
import { CONTENDERS } from './contenders';
import { crowd } from './rows/crowd';
import { files } from './rows/files';
import { history } from './rows/history';
import { pages } from './rows/pages';
import { paced, rooms } from './rows/rooms';
import { soak } from './rows/soak';
import type { Plan } from './stand';
import type { Contender } from './table';

const USUAL = { rooms, paced, crowd, history };
const ROWS = { ...USUAL, soak, pages, files };
const MOST_MINUTES = 60;

const USAGE = `npm run bench -- [row…] [options]

Rows: ${Object.keys(ROWS).join(', ')}. Without any: ${Object.keys(USUAL).join(', ')}.

  --only a,b     Some of: ${Object.keys(CONTENDERS).join(', ')}
  --rounds N     Rounds for each server (5)
  --seconds N    The length of a round (2)
  --profile DIR  Write the servers' CPU profiles there, which slows them`;

const { values, positionals } = readArguments(USAGE, {
  allowPositionals: true,
  options: {
    only: { type: 'string', default: Object.keys(CONTENDERS).join() },
    rounds: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '2' },
    profile: { type: 'string' },
  },
});

function named<Thing>(things: Record<string, Thing>, names: string[]): Thing[] {
  return names.map((name) =>
    Object.hasOwn(things, name) ? things[name]! : stop(`There is no ${name}.\n\n${USAGE}`),
  );
}

const rows = positionals.length > 0 ? positionals : Object.keys(USUAL);
named(ROWS, rows);
const plan: Plan = {
  contenders: named<Contender>(CONTENDERS, values.only.split(',')),
  rounds: wholeNumber('rounds', values.rounds, 25),
  seconds: wholeNumber('seconds', values.seconds, 30),
  nodeFlags: values.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(values.profile)}`] : [],
};
if (process.platform !== 'linux') stop('The benchmark reads CPU time from /proc, so it needs Linux.');
setTimeout(() => stop(`The run was stopped after ${MOST_MINUTES} minutes.`), MOST_MINUTES * 60_000);

const postgres = /\d+\.\d+/.exec(execFileSync(postgresProgram('postgres'), ['--version']).toString());
await buildServer();
if (/boardgame|colyseus/.test(values.only) && rows.some((row) => row in USUAL)) await installPeers();
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, Node ${process.versions.node}, Postgres ${postgres}.`);
console.log(
  `Each figure is the median of ${plan.rounds} rounds, with the lowest and the highest in brackets.`,
);
console.log('colyseus' in CONTENDERS ? '' : 'Colyseus is left out: it needs Node 22.\n');

for (const [index, row] of named(ROWS, rows).entries()) {
  console.error(`Measuring ${rows[index]}…`);
  await row(plan);
}
process.exit();
