import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { buildServer, installPeers } from '../../../../scripts/steps.js';
import { stop } from '../../../../scripts/tools.js';
import { GAMES } from '../games';
import { postgresProgram } from '../rig/postgres';
import { wholeNumber } from '../rig/run';
import { CONTENDERS } from './contenders';
import { plotArmor } from './contenders/plot-armor';
import { NUISANCES } from './nuisances';
import { campaign } from './rows/campaign';
import { crowd } from './rows/crowd';
import { embedded } from './rows/embedded';
import { files } from './rows/files';
import { history } from './rows/history';
import { keys } from './rows/keys';
import { neighbours } from './rows/neighbours';
import { pages } from './rows/pages';
import { phone } from './rows/phone';
import { duels, paced, rooms } from './rows/rooms';
import { soak } from './rows/soak';
import type { Plan } from './stand';

const USUAL = { rooms, paced, crowd, history };
const ROWS = { ...USUAL, duels, soak, embedded, campaign, phone, keys, pages, files, neighbours };
const DATABASES = ['postgres', 'embedded'];
const MOST_MINUTES = 120;

function someOf(flags: string, description: string, names: string[]): Option {
  return new Option(flags, description).default(names).argParser((list) => {
    const unknown = list.split(',').find((name) => !names.includes(name));
    if (unknown !== undefined) throw new InvalidArgumentError(`There is no ${unknown}.`);
    return list.split(',');
  });
}

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[row...]', 'What to measure').choices(Object.keys(ROWS)).default(Object.keys(USUAL)),
  )
  .addOption(someOf('--only <a,b>', 'Which servers', Object.keys(CONTENDERS)))
  .addOption(someOf('--cases <a,b>', 'Which cases of neighbours', Object.keys(NUISANCES)))
  .addOption(someOf('--databases <a,b>', 'Which databases for neighbours', DATABASES))
  .option('--against <dir>', 'A built checkout of another version. It is measured too')
  .option('--rounds <n>', 'Rounds for each server', wholeNumber(25), 5)
  .option('--seconds <n>', 'The length of a round', wholeNumber(30), 2)
  .option('--rooms <n>', 'Another number of rooms, for rooms, paced, duels and soak', wholeNumber(5000))
  .option('--minutes <n>', 'The length of soak, for each game', wholeNumber(30), 5)
  .option('--profile <dir>', "Write the servers' CPU profiles there, which slows them")
  .parse();
const rows = program.processedArgs[0] as (keyof typeof ROWS)[];
type Options = Pick<Plan, 'rounds' | 'seconds' | 'rooms' | 'minutes' | 'cases' | 'databases' | 'against'> & {
  only: string[];
  profile?: string;
};
const { only, profile, ...options } = program.opts<Options>();
const against = options.against && resolve(options.against, 'apps/server/dist/main.js');
const games = GAMES.filter(({ flag }) => only.includes(flag));
const pairs = (against ? games : []).map((game) => ({
  ours: CONTENDERS[game.flag]!,
  theirs: plotArmor(game, { name: 'The other build', file: against }),
}));
const plan: Plan = {
  ...options,
  against,
  games,
  pairs,
  contenders: [...only.map((name) => CONTENDERS[name]!), ...pairs.map(({ theirs }) => theirs)],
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
