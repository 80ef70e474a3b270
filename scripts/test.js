// Runs every check but the long tail of browser tests, which `--all` adds. Other arguments name the checks to run.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from './browser.js';
import { build, buildTestSite, compileMessages, install } from './steps.js';
import { CACHE, must, outcomeOf, stop, tool } from './tools.js';

/** The lanes run side by side, and the checks in a lane one after another. */
const LANES = [
  ['journeys', 'browser'],
  ['types', 'lint', 'unit', 'server', 'postgres'],
];
const NEED_THE_BUILD = ['server', 'postgres', 'journeys', 'browser'];
/** The tag of the browser tests that play each game from one end to the other. */
const JOURNEY = '@journey';

const reports = mkdtempSync(join(tmpdir(), 'plot-armor-reports-'));
const totals = { passed: 0, failed: 0 };

/** Checks that run together print when they end, so that their lines do not mix. */
async function passes(name, args, options) {
  const { ok, output } = await outcomeOf(tool(name, args, { ...options, quiet: asked.length > 1 }));
  process.stdout.write(output);
  return ok;
}

/** Adds a runner's own counts to the totals. A runner that fails outside any test counts as one failure. */
async function tally(run, file, count) {
  const ok = await run;
  const { passed, failed } = existsSync(file) ? count(JSON.parse(readFileSync(file, 'utf8'))) : { passed: 0 };
  totals.passed += passed;
  totals.failed += failed || (ok ? 0 : 1);
  return ok;
}

async function all(...runs) {
  const ok = (await Promise.all(runs)).every(Boolean);
  if (!ok) totals.failed += 1;
  return ok;
}

function vitest(name, project, env) {
  const file = join(reports, `${name}.json`);
  const args = [
    'run',
    `--project=${project}`,
    '--reporter=default',
    '--reporter=json',
    `--outputFile=${file}`,
  ];
  return tally(passes('vitest', args, { env }), file, (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
  }));
}

async function playwright(name, filter) {
  const file = join(reports, `${name}.json`);
  const env = { CHROMIUM_PATH: await findBrowser(), PLAYWRIGHT_JSON_OUTPUT_NAME: file, SKIP_DRAWING: '1' };
  const run = passes('@playwright/test', ['test', filter, '--reporter=list,json'], {
    command: 'playwright',
    env,
  });
  return tally(run, file, ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
  }));
}

const web = { from: 'apps/web', cwd: 'apps/web' };
const cached = (name) => ['--cache', '--cache-strategy=content', `--cache-location=${join(CACHE, name)}`];
const checks = {
  lint: () =>
    all(
      passes('eslint', ['.', '--max-warnings=0', ...cached('eslint')]),
      passes('prettier', ['--check', '--log-level=warn', ...cached('prettier'), '.']),
    ),
  types: () =>
    all(
      passes('@typescript/native', ['-p', 'tsconfig.check.json'], { command: 'tsc' }),
      passes('svelte-check', ['--incremental', '--tsconfig=tsconfig.json', '--fail-on-warnings'], web),
    ),
  unit: () => vitest('unit', '!server'),
  server: () => vitest('server', 'server', { TEST_DATABASE_URL: '' }),
  ...(process.env.TEST_DATABASE_URL && { postgres: () => vitest('postgres', 'server') }),
  journeys: () => playwright('journeys', `--grep=${JOURNEY}`),
  browser: () => playwright('browser', `--grep-invert=${JOURNEY}`),
};

const named = process.argv.slice(2).filter((word) => word !== '--all');
const usual = Object.keys(checks).filter((name) => name !== 'browser' || process.argv.includes('--all'));
const asked = named.length > 0 ? named : usual;
const unknown = asked.find((name) => !Object.hasOwn(checks, name));
if (unknown) stop(`There is no check named ${unknown}. The checks are ${Object.keys(checks).join(', ')}.`);

await install();
await compileMessages();
if (asked.some((name) => NEED_THE_BUILD.includes(name))) await Promise.all([build(), buildTestSite()]);
else await must('Preparing the pages', tool('@sveltejs/kit', ['sync'], { ...web, command: 'svelte-kit' }));

const results = [];
async function check(name) {
  if (!asked.includes(name)) return;
  const start = Date.now();
  const ok = await checks[name]();
  results.push(`${ok ? 'ok    ' : 'FAILED'} ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
}

await Promise.all(
  LANES.map(async (lane) => {
    for (const name of lane) await check(name);
  }),
);
rmSync(reports, { recursive: true });
console.log(`\n${results.join('\n')}\n${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed === 0 ? 0 : 1;
