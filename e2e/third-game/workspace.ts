// Adds a game to a copy of the workspace, as the recipe in docs/architecture.md says, and builds it.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const ROOT = join(import.meta.dirname, '../..');

const FOLDERS = {
  referee: 'packages/referee/src/games/coins',
  messages: 'packages/messages/src/games/coins',
  text: 'packages/messages/text/games/coins',
  web: 'apps/web/src/lib/games/coins',
};

const TOP = /^/;
const LIST_END = /(?=\] as const)/;
const REGISTRY_START = /(?<=^export const game\w*\b.* = \{$)/m;

/** Where each line goes. No other file is changed for the game. */
const REGISTRY_LINES = [
  ['packages/referee/src/games/rulesets.ts', TOP, "import type { CoinsParts } from './coins/state';"],
  ['packages/referee/src/games/rulesets.ts', /(?<=interface Parts \{)/, 'coins: CoinsParts;'],
  ['packages/referee/src/games/rulesets.ts', LIST_END, ", 'coins'"],
  ['packages/referee/src/games/rules.ts', TOP, "import { coinsRules } from './coins/game-rules';"],
  ['packages/referee/src/games/rules.ts', REGISTRY_START, 'coins: coinsRules,'],
  ['packages/referee/src/games/shapes.ts', TOP, "import { coinsShapes } from './coins/events';"],
  ['packages/referee/src/games/shapes.ts', LIST_END, ', coinsShapes'],
  ['packages/referee/src/games/index.ts', TOP, "import { coins } from './coins/game';"],
  ['packages/referee/src/games/index.ts', REGISTRY_START, 'coins,'],
  ['packages/messages/src/games/index.ts', TOP, "import { coins } from './coins/game';"],
  ['packages/messages/src/games/index.ts', REGISTRY_START, 'coins,'],
  ['packages/messages/src/games/parts.ts', TOP, "export { coinsLog } from './coins/game';"],
  ['packages/messages/src/games/parts.ts', TOP, "import { coinsLog } from './coins/game';"],
  ['packages/messages/src/games/parts.ts', /(?<=gameLogs = \{)/, 'coins: coinsLog,'],
  [
    'apps/web/src/lib/games/registry.ts',
    REGISTRY_START,
    "coins: { blurb: m.coins_blurb, credit: m.coins_name, load: () => import('./coins/game') },",
  ],
] as const;

const LEFT_OUT = [
  '.git',
  '.pnpm',
  '.cache',
  '.vite',
  '.svelte-check',
  'peers',
  'test-results',
  'dist',
  'build',
];

/** Gives the entry of the site that it has built in `folder`. */
export async function buildWithCoins(folder: string): Promise<URL> {
  const filter = (path) => !LEFT_OUT.includes(basename(path)) && !basename(path).startsWith('.bundle-');
  cpSync(ROOT, folder, { recursive: true, verbatimSymlinks: true, filter });
  symlinkSync(join(ROOT, 'node_modules/.pnpm'), join(folder, 'node_modules/.pnpm'), 'junction');

  for (const [from, to] of Object.entries(FOLDERS))
    cpSync(join(import.meta.dirname, from), join(folder, to), { recursive: true });
  for (const [file, place, line] of REGISTRY_LINES) {
    const code = readFileSync(join(folder, file), 'utf8');
    if (!place.test(code)) throw new Error(`${file} has no place for: ${line}`);
    writeFileSync(join(folder, file), code.replace(place, `${line}\n`));
  }

  // Compressing the pages is a quarter of their build, and has nothing to do with the game.
  const config = join(folder, 'apps/web/svelte.config.js');
  writeFileSync(config, readFileSync(config, 'utf8').replace('precompress: true', 'precompress: false'));

  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd: folder }).catch(({ stdout, stderr }) => {
      throw new Error(stdout + stderr);
    });
  const step = (name) => node('-e', `import('./scripts/steps.js').then((steps) => steps.${name}())`);
  await step('compileMessages');
  await node('node_modules/@typescript/native/bin/tsc', '-p', 'tsconfig.check.json');
  await step('buildTestSite');
  await step('buildWeb');
  return pathToFileURL(join(folder, 'apps/server/build/test-site.js'));
}
