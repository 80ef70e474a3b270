// Compiles every folder under text/ into generated/. Run it from this package's folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { compile } from '@inlang/paraglide-js';
import { transformSync } from 'esbuild';

const PROJECT = 'project.inlang/all.inlang';
const HASHES = 'generated/hashes.json';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const settings = readJson('project.inlang/settings.json');
const folders = readdirSync('text', { recursive: true })
  .filter((path) => basename(path) === `${settings.baseLocale}.json`)
  .map((path) => `text/${dirname(path).replaceAll(sep, '/')}`)
  .sort();

// Inlang wants every folder listed, so it is given a copy of the settings that lists them.
mkdirSync(PROJECT, { recursive: true });
writeFileSync(
  `${PROJECT}/settings.json`,
  JSON.stringify({
    ...settings,
    modules: ['../node_modules/@inlang/plugin-message-format/dist/index.js'],
    'plugin.inlang.messageFormat': { pathPattern: folders.map((folder) => `../${folder}/{locale}.json`) },
  }),
);

const compilation = await compile({
  project: PROJECT,
  outdir: './generated',
  strategy: ['globalVariable', 'baseLocale'],
  emitTsDeclarations: true,
  emitReadme: false,
  emitGitIgnore: false,
  emitPrettierIgnore: false,
  // With the last run's hashes, only the files that changed are written.
  ...(existsSync(HASHES) && { previousCompilation: readJson(HASHES), cleanOutdir: false }),
});
writeFileSync(HASHES, JSON.stringify(compilation));

// The output is plain JavaScript throughout, so that the test runners can load its thousands of files untransformed.
writeFileSync('generated/isolate.js', transformSync(readFileSync('src/isolate.ts'), { loader: 'ts' }).code);

// Paraglide has no hook for a placeholder's value, so its output is rewritten to isolate each one's direction.
for (const name of readdirSync('generated/messages').filter((name) => name.endsWith('.js'))) {
  const path = `generated/messages/${name}`;
  const code = readFileSync(path, 'utf8');
  const isolated = code.replaceAll(/\$\{(i\?\.\w+)\}/g, '${isolate($1)}');
  if (isolated !== code) writeFileSync(path, `${isolated}\nimport { isolate } from '../isolate.js';\n`);
}

// A message named `refusal_<code>` or `fault_<code>` is found by its code, without loading any other text.
const keys = folders.flatMap((folder) => Object.keys(readJson(`${folder}/${settings.baseLocale}.json`)));
for (const kind of ['refusal', 'fault']) {
  const names = keys
    .filter((key) => key.startsWith(`${kind}_`))
    .map((key) => `${key} as ${key.slice(kind.length + 1)}`);
  const code = `export { ${names.join(', ')} } from './messages.js';\n`;
  for (const ending of ['js', 'd.ts']) writeFileSync(`generated/${kind}s.${ending}`, code);
}
