// Only one process can open the embedded database, so while the server runs the command line hands it the task.
// The server takes tasks on a loopback port, from whoever can read the key that it leaves in the data folder.
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { causeOf, Fatal } from '../fatal';
import { newSecret, sameSecret } from '../rooms/keys';
import { linesOf } from './backups';
import { type Node, type Task, TASKS } from './tasks';

const HOST = '127.0.0.1';

/** One to a line. */
type Message = { text: string } | { failed: string };

const keyFile = (dataDir: string): string => join(dataDir, 'operator.json');

async function* messages(node: Node, url: string): AsyncGenerator<string> {
  const line = (message: Message): string => `${JSON.stringify(message)}\n`;
  try {
    const [, task = '', argument = ''] = url.split('/').map(decodeURIComponent);
    if (!Object.hasOwn(TASKS, task))
      throw new Fatal(`The running server is of another version, and has no ${task}.`);
    for await (const text of TASKS[task as Task](node, argument)) yield line({ text });
  } catch (error) {
    yield line({ failed: causeOf(error) });
  }
}

/** Gives the function that stops it. */
export async function takeTasks(node: Node): Promise<() => void> {
  const key = newSecret();
  const server = createServer((asked, answer) => {
    if (!sameSecret(asked.headers.authorization ?? '', key)) return void answer.writeHead(401).end();
    // A command that is interrupted hangs up, which ends its task.
    pipeline(messages(node, asked.url ?? ''), answer).catch(() => {});
  });
  await once(server.listen(0, HOST), 'listening');
  const file = keyFile(node.settings.dataDir);
  const { port } = server.address() as AddressInfo;
  writeFileSync(file, JSON.stringify({ port, key }), { mode: 0o600 });
  return () => {
    rmSync(file, { force: true });
    server.close().closeAllConnections();
  };
}

/** What the task prints. Null when no server answers for that folder. */
export async function askServer(
  dataDir: string,
  task: Task,
  argument: string,
): Promise<AsyncIterable<string> | null> {
  let answer: IncomingMessage;
  try {
    const { port, key } = JSON.parse(readFileSync(keyFile(dataDir), 'utf8')) as { port: number; key: string };
    const path = `/${task}/${encodeURIComponent(argument)}`;
    const asked = request({ host: HOST, port, path, method: 'POST', headers: { authorization: key } });
    [answer] = (await once(asked.end(), 'response')) as [IncomingMessage];
  } catch {
    return null;
  }
  return answer.statusCode === 200 ? textOf(answer) : null;
}

async function* textOf(answer: IncomingMessage): AsyncGenerator<string> {
  for await (const line of linesOf(answer)) {
    const message = JSON.parse(line) as Message;
    if ('failed' in message) throw new Fatal(message.failed);
    yield message.text;
  }
}
