import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { addFontNotices, writeServerNotices } from './notices.js';
import { digestOf, launch, must, node, root, stop, tool, whenChanged } from './tools.js';

const PNPM = 'pnpm@12.30.1';

/** What an outer npm passes down, and an inner one must not obey. With `package`, it would wait for the outer for ever. */
export const NOT_INHERITED = {
  npm_config_global: 'false',
  npm_config_location: undefined,
  npm_config_dry_run: 'false',
  npm_config_package: undefined,
  npm_config_call: undefined,
};

/** The build tools need `require()` of ES modules, which Node 21 and early 22 lack. */
export function canBuildOn(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

export async function install() {
  if (!canBuildOn(process.versions.node)) {
    stop(
      `Plot Armor needs Node 20 from 20.19 on, or Node 22.12 or later, and this is ${process.versions.node}.`,
    );
  }
  // Which native packages are installed depends on all three.
  const setting = [process.version, process.platform, process.arch].join();
  const files = { inputs: ['pnpm-lock.yaml'], outputs: ['apps/server/node_modules'], setting };
  await whenChanged('install', files, () => {
    console.error('Installing the dependencies…');
    const args = [
      'exec',
      '--yes',
      `--package=${PNPM}`,
      '--',
      'pnpm',
      'install',
      '--frozen-lockfile',
      '--ignore-scripts',
    ];
    // CI lets pnpm replace, without asking, a node_modules that npm made.
    const env = { CI: 'true', NODE_ENV: 'development', ...NOT_INHERITED };
    return must('Installing the dependencies', launch('npm', args, { env, quiet: true }));
  });
}

/** The servers that the benchmark compares with. They are outside the workspace, so nothing else installs them. */
export function installPeers() {
  const cwd = 'apps/bench/peers';
  const files = { inputs: [`${cwd}/package-lock.json`], outputs: [`${cwd}/node_modules`] };
  return whenChanged('peers', files, () => {
    console.error('Installing the peers…');
    return must('Installing the peers', launch('npm', ['ci', '--ignore-scripts'], { cwd, quiet: true }));
  });
}

export function compileMessages() {
  const files = {
    inputs: [
      'pnpm-lock.yaml',
      'packages/messages/text',
      'packages/messages/compile.js',
      'packages/messages/src/isolate.ts',
      'packages/messages/project.inlang/settings.json',
    ],
    outputs: ['packages/messages/generated'],
  };
  return whenChanged('messages', files, () =>
    must('Compiling the messages', node(['compile.js'], { cwd: 'packages/messages' })),
  );
}

export function serverBundle(entry, outdir) {
  return {
    absWorkingDir: root,
    entryPoints: [entry],
    outdir,
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // These load files that lie beside their code, so the root package lists them as dependencies.
    external: ['@electric-sql/pglite', 'fs-native-extensions', 'sharp'],
    // Bundled CommonJS packages still call require() for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    // Cached states are trusted only by the referee that folded them.
    define: { 'process.env.REFEREE_BUILD': JSON.stringify(digestOf(['packages/referee/src']).slice(0, 16)) },
    logLevel: 'warning',
  };
}

function bundle(name, entry, outdir) {
  const inputs = ['pnpm-lock.yaml', 'package.json', 'scripts', 'apps/server/src', 'packages'];
  return whenChanged(name, { inputs, outputs: [outdir] }, async () => {
    const { build } = await import('esbuild');
    rmSync(join(root, outdir), { recursive: true, force: true });
    const options = { ...serverBundle(entry, outdir), metafile: true };
    const { metafile } = await build(options).catch(() => stop('Building the server failed.'));
    writeServerNotices(metafile, outdir);
  });
}

export function buildServer() {
  return bundle('server', 'apps/server/src/main.ts', 'apps/server/dist');
}

/** The same server with seeded dice, for browser tests. It is not part of the package. */
export function buildTestSite() {
  return bundle('test-site', 'apps/server/src/testing/test-site.ts', 'apps/server/build');
}

export function buildWeb() {
  const files = {
    inputs: ['pnpm-lock.yaml', 'apps/web', 'packages'],
    outputs: ['apps/web/build/index.html'],
  };
  return whenChanged('web', files, async () => {
    console.error('Building the pages…');
    const child = tool('vite', ['build', '--logLevel', 'warn'], {
      from: 'apps/web',
      cwd: 'apps/web',
      quiet: true,
    });
    await must('Building the pages', child);
    addFontNotices();
  });
}

export async function build() {
  await install();
  await compileMessages();
  await Promise.all([buildServer(), buildWeb()]);
}
