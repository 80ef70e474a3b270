// With no argument, runs every check. Arguments name the checks to run instead.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from './browser.js';
import { build, buildTestSite } from './steps.js';
import { stop, succeeds, tool } from './tools.js';

const TYPED = [
  'packages/referee',
  'packages/messages',
  'packages/protocol',
  'packages/client',
  'apps/server',
  'apps/bench',
];
const reports = mkdtempSync(join(tmpdir(), 'plot-armor-reports-'));
const totals = { passed: 0, failed: 0 };

/** Adds a runner's own counts to the totals. A runner that fails outside any test counts as one failure. */
async function tally(child, file, count) {
  const ok = await succeeds(child);
  const { passed, failed } = existsSync(file) ? count(JSON.parse(readFileSync(file, 'utf8'))) : { passed: 0 };
  totals.passed += passed;
  totals.failed += failed || (ok ? 0 : 1);
  return ok;
}

async function all(...steps) {
  let ok = true;
  for (const step of steps) ok = (await succeeds(step())) && ok;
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
  return tally(tool('vitest', args, { env }), file, (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
  }));
}

async function playwright() {
  const file = join(reports, 'browser.json');
  const env = { CHROMIUM_PATH: await findBrowser(), PLAYWRIGHT_JSON_OUTPUT_NAME: file };
  const child = tool('@playwright/test', ['test', '--reporter=list,json'], { command: 'playwright', env });
  return tally(child, file, ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
  }));
}

const web = { from: 'apps/web', cwd: 'apps/web' };
const checks = {
  lint: () =>
    all(
      () => tool('eslint', ['.', '--max-warnings=0']),
      () => tool('prettier', ['--check', '--log-level=warn', '.']),
    ),
  types: () =>
    all(...TYPED.map((folder) => () => tool('typescript', ['-p', folder], { command: 'tsc' })), () =>
      tool('svelte-check', ['--fail-on-warnings'], web),
    ),
  unit: () => vitest('unit', 'unit'),
  server: () => vitest('server', 'server', { TEST_DATABASE_URL: '' }),
  ...(process.env.TEST_DATABASE_URL && { postgres: () => vitest('postgres', 'server') }),
  browser: playwright,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
const unknown = asked.find((name) => !Object.hasOwn(checks, name));
if (unknown) stop(`There is no check named ${unknown}. The checks are ${Object.keys(checks).join(', ')}.`);

await build();
await buildTestSite();

const results = [];
async function check(name) {
  if (!asked.includes(name)) return;
  const start = Date.now();
  const ok = await checks[name]();
  results.push(`${ok ? 'ok    ' : 'FAILED'} ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
}

// These two use one core each.
await Promise.all([check('lint'), check('types')]);
for (const name of Object.keys(checks).slice(2)) await check(name);

rmSync(reports, { recursive: true });
console.log(`\n${results.join('\n')}\n${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed === 0 ? 0 : 1;
