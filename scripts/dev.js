// Vite serves the pages and passes the API and the socket on to the server, which restarts on a change.
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { compileMessages, install } from './steps.js';
import { node, root, succeeds, tool } from './tools.js';

await install();
await compileMessages();

let timer;
const text = join(root, 'packages/messages/text');
for (const area of readdirSync(text)) {
  watch(join(text, area), () => {
    clearTimeout(timer);
    timer = setTimeout(() => node(['compile.js'], { cwd: 'packages/messages' }), 100);
  });
}

const children = [
  tool('tsx', ['watch', '--clear-screen=false', 'apps/server/src/main.ts']),
  tool('vite', ['dev', ...process.argv.slice(2)], { from: 'apps/web', cwd: 'apps/web' }),
];
const stopAll = () => children.forEach((child) => child.kill());
process.on('SIGINT', stopAll).on('SIGTERM', stopAll);
await Promise.race(children.map(succeeds));
stopAll();
process.exit();
