// npm runs this before `npm pack` and when it installs from a git URL. pnpm runs it on every install.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { build, NOT_INHERITED } from './steps.js';
import { launch, must, root } from './tools.js';

const { env } = process;
const { name, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * To prepare a git package, npm runs itself in a temporary clone, and passes `--global` on. That inner npm replaces
 * the folder which is being installed, and its dependencies, with a link to the clone. Gives that link, if it is there.
 */
function strayLink() {
  if (!env._PACOTE_NO_PREPARE_ || !env.npm_config_global_prefix) return undefined;
  const path = join(
    env.npm_config_global_prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    name,
  );
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink && existsSync(path) && realpathSync(path) === realpathSync(root) ? path : undefined;
}

function installDependencies(folder) {
  rmSync(join(folder, 'node_modules'), { recursive: true, force: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies }));
  const args = ['install', '--prefix=.', '--no-package-lock', '--ignore-scripts'];
  return must(
    'Installing the dependencies',
    launch('npm', args, { cwd: folder, env: NOT_INHERITED, quiet: true }),
  );
}

if (!env.npm_config_user_agent?.startsWith('pnpm')) {
  const folder = strayLink();
  if (folder) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
  await build();
  if (folder) await installDependencies(folder);
}
