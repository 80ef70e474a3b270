import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch, stop, succeeds, tool } from './tools.js';

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

async function fromDebian() {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return undefined;
  await succeeds(launch('apt-get', ['update', '-qq']));
  await succeeds(launch('apt-get', ['install', '-qq', '-y', 'chromium-headless-shell', 'fonts-noto-cjk']));
  return onPath('chromium-headless-shell');
}

/** The path of a Chromium for the browser tests, installing one if there is none. */
export async function findBrowser() {
  // The headless shell comes first: it opens a context without the cost of a browser window.
  const present =
    process.env.CHROMIUM_PATH ||
    onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
  if (present) return present;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  const download = tool('@playwright/test', ['install', '--no-shell', 'chromium'], { command: 'playwright' });
  if (await succeeds(download)) return chromium.executablePath();
  return (
    (await fromDebian()) ??
    stop('The browser tests need Chromium or Chrome. Install one, and put it on PATH or in CHROMIUM_PATH.')
  );
}
