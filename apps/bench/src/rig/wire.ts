import { once } from 'node:events';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';

/** A bare WebSocket. A full client costs more CPU than the servers under test, and would hide them. */
export class Wire {
  onFrame: (frame: Buffer) => void = () => {};
  /** Rejects when the link ends, unless `close` ended it. */
  readonly broken: Promise<never>;
  readonly #socket: WebSocket;
  #tcp?: Socket;
  #closing = false;

  constructor(url: string) {
    const options = { perMessageDeflate: false, skipUTF8Validation: true, maxPayload: 0 };
    this.#socket = new WebSocket(url.replace('http', 'ws'), options)
      .on('upgrade', ({ socket }) => (this.#tcp = socket))
      .on('message', (frame: Buffer) => this.receive(frame));
    this.broken = new Promise((_, reject) => {
      const fail = (cause: unknown): unknown => this.#closing || reject(new Error('A link broke', { cause }));
      this.#socket.on('error', fail).on('close', fail);
    });
    this.broken.catch(() => {});
  }

  /** With WebSocket's framing, without TCP's. */
  get bytesRead(): number {
    return this.#tcp?.bytesRead ?? 0;
  }

  send(frame: string | Uint8Array): void {
    this.#socket.send(frame);
  }

  /** The next frame that passes. It replaces `onFrame`. */
  next(passes: (frame: Buffer) => boolean): Promise<Buffer> {
    const found = new Promise<Buffer>(
      (resolve) => (this.onFrame = (frame) => passes(frame) && resolve(frame)),
    );
    return Promise.race([found, this.broken]);
  }

  async close(): Promise<void> {
    this.#closing = true;
    if (this.#socket.readyState === WebSocket.CLOSED) return;
    this.#socket.terminate();
    await once(this.#socket, 'close').catch(() => {});
  }

  protected receive(frame: Buffer): void {
    this.onFrame(frame);
  }
}

export function startsWith(frame: Buffer, prefix: string): boolean {
  return frame.toString('latin1', 0, prefix.length) === prefix;
}

export function argumentsOf<Values extends unknown[]>(frame: Buffer): Values {
  return JSON.parse(frame.toString('utf8', frame.indexOf('['))) as Values;
}

const [OPEN, PING, MESSAGE, ACK] = Buffer.from('0243');

/** The little of Socket.IO's protocol that a player needs. `namespace` is empty, or like `/duel,`. */
export class SocketIoWire extends Wire {
  readonly #auth: object;
  readonly #namespace: string;
  readonly #answers = new Map<number, (answer: never) => void>();
  #asked = 0;

  constructor(url: string, auth: object, namespace = '') {
    super(`${url}/socket.io/?EIO=4&transport=websocket`);
    this.#auth = auth;
    this.#namespace = namespace;
  }

  emit(...values: unknown[]): void {
    this.send(`42${this.#namespace}${JSON.stringify(values)}`);
  }

  ask<Answer>(...values: unknown[]): Promise<Answer> {
    this.send(`42${this.#namespace}${++this.#asked}${JSON.stringify(values)}`);
    return new Promise((resolve) => this.#answers.set(this.#asked, resolve));
  }

  protected override receive(frame: Buffer): void {
    if (frame[0] === OPEN) return this.send(`40${this.#namespace}${JSON.stringify(this.#auth)}`);
    if (frame[0] === PING) return this.send('3');
    if (frame[0] !== MESSAGE || frame[1] !== ACK) return this.onFrame(frame);
    const id = parseInt(frame.toString('latin1', 2 + this.#namespace.length, 24));
    this.#answers.get(id)?.(argumentsOf<[never]>(frame)[0]);
    this.#answers.delete(id);
  }
}
