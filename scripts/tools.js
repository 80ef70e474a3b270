// These scripts run before anything is installed, so they import only Node's own modules.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const CACHE = join(root, 'node_modules/.cache/plot-armor');

const GENERATED = /^(node_modules|dist|build|generated|\.svelte-kit|project\.inlang)$|\.test\.ts$/;

/** What a `quiet` child prints is for `must` to show if it fails. */
export function launch(command, args, { cwd = '.', env, quiet } = {}) {
  return spawn(command, args, {
    cwd: resolve(root, cwd),
    env: { ...process.env, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    shell: process.platform === 'win32' && command === 'npm',
  });
}

export function succeeds(child) {
  return new Promise((resolve) => {
    child.on('error', () => resolve(false));
    child.on('close', (code) => resolve(code === 0));
  });
}

/** Whether a child succeeded, and what it printed if it was `quiet`. */
export async function outcomeOf(child) {
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const ok = await succeeds(child);
  return { ok, output };
}

export async function must(what, child) {
  const { ok, output } = await outcomeOf(child);
  if (!ok) stop(`${output}${what} failed.`);
}

/** @returns {never} */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

export function node(args, options) {
  return launch(process.execPath, args, options);
}

/** Runs a command of an installed package, as seen from the folder `options.from`. */
export function tool(name, args, { from = '.', command = name, ...options } = {}) {
  const folder = join(root, from, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return node([join(folder, typeof bin === 'string' ? bin : bin[command]), ...args], options);
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !GENERATED.test(name));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

export function digestOf(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesIn(join(root, input)))) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Does the work unless its outputs exist and its inputs and setting are as they were when it last succeeded. */
export async function whenChanged(name, { inputs, outputs, setting = '' }, work) {
  const digest = digestOf(inputs) + setting;
  const stamp = join(CACHE, name);
  const present = [stamp, ...outputs.map((output) => join(root, output))].every(existsSync);
  if (present && readFileSync(stamp, 'utf8') === digest) return;
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
