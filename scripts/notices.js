// The licences of what the build copies into the product. The pages' scripts are covered by Vite.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './tools.js';

const NAME = 'third-party-notices.md';
const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

function noticeOf(folder) {
  const { name, version, license = 'see its text' } = manifestOf(folder);
  const texts = readdirSync(join(root, folder))
    .filter((file) => /^(licen[cs]e|copying|notice)(?!.*\.[cm]?js$)/i.test(file))
    .map((file) => readFileSync(join(root, folder, file), 'utf8').trim());
  return [`## ${name} - ${version} (${license})`, ...texts].join('\n\n');
}

/** From esbuild's metafile. */
export function writeServerNotices({ outputs }, outdir) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].map(noticeOf).sort();
  const head = '# Licenses\n\nThe server bundles these packages.';
  writeFileSync(join(root, outdir, NAME), `${[head, ...notices].join('\n\n')}\n`);
}

export function addFontNotices() {
  const fonts = Object.keys(manifestOf('apps/web').dependencies).filter((name) =>
    name.startsWith('@fontsource'),
  );
  const file = join(root, 'apps/web/build', NAME);
  const listed = readFileSync(file, 'utf8');
  for (const font of fonts.filter((name) => !listed.includes(`## ${name} -`)))
    appendFileSync(file, `\n${noticeOf(`apps/web/node_modules/${font}`)}\n`);
}
