// The few W3C WebDriver calls that the journey needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

export type Browser = Awaited<ReturnType<typeof drive>>;

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a driver, and its browser with a new profile. */
export async function drive(driver: string, capabilities: object) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: 'ignore' });
  let base = `http://127.0.0.1:${port}`;

  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  const retried = (step: () => Promise<unknown>) => expect(step).toPass({ timeout: 60_000 });
  const session = await retried(() => call('/status'))
    .then(() => call('/session', { capabilities: { alwaysMatch: capabilities } }))
    .catch((error) => {
      child.kill();
      throw error;
    });
  base += `/session/${session.sessionId}`;

  const run = (script: string) => call('/execute/sync', { script, args: [] });
  const act = (xpath: string, action: string, body: object) =>
    retried(async () => {
      const found = await call('/element', { using: 'xpath', value: xpath });
      await call(`/element/${found[ELEMENT]}/${action}`, body);
    });

  return {
    version: `${session.capabilities.browserName} ${session.capabilities.browserVersion}`,
    run,
    open: (url: string) => call('/url', { url }),
    resize: (width: number, height: number) => call('/window/rect', { width, height }),
    screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
    sees: (text: string) => expect.poll(() => run('return document.body.textContent')).toContain(text),
    press: (words: string) =>
      act(`(//button | //a)[contains(., "${words}") or @aria-label="${words}"]`, 'click', {}),
    type: (label: string, text: string) =>
      act(`//*[@id=//label[contains(., "${label}")]/@for]`, 'value', { text }),
    async quit() {
      await call('', undefined, 'DELETE').finally(() => child.kill());
    },
  };
}
