import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { freePort } from './network';

export const HAS_NGINX = !spawnSync('nginx', ['-v']).error;

/** Runs the proxy configuration that Compose uses, with addresses in place of its names. Gives its URL. */
export async function startNginx(first, second) {
  const folder = mkdtempSync(join(tmpdir(), 'plot-armor-nginx-'));
  const address = `127.0.0.1:${await freePort()}`;
  const site = readFileSync(new URL('../../../deploy/nginx.conf', import.meta.url), 'utf8')
    .replaceAll('node1:3000 resolve', new URL(first.url).host)
    .replaceAll('node2:3000 resolve', new URL(second.url).host)
    .replace(/^resolver .*/m, '')
    .replace('listen 8080', `listen ${address}`);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const config = `daemon off; master_process off; pid pid; error_log log; events {} http { access_log off; ${paths.join(' ')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'log'], { stdio: 'inherit' });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  });
  await vi.waitFor(() => fetch(`http://${address}/healthz`), { timeout: 60_000 });
  return `http://${address}`;
}
