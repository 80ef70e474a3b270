import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';

/** A bare Socket.IO client that keeps all it is sent. It closes when its test ends. */
export class Peer {
  socket;
  heard: [name: string, payload: any][] = [];
  #wake = new Set<() => void>();

  constructor(url, auth, options = {}) {
    this.socket = io(url, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.socket.onAny((name, payload) => this.#hear(name, payload));
    this.socket.on('connect_error', (error) => this.#hear('connect_error', error.data));
    this.socket.on('disconnect', (reason) => this.#hear('disconnect', reason));
    onTestFinished(() => void this.socket.disconnect());
  }

  static async join(url, auth, options = {}) {
    const peer = new Peer(url, auth, options);
    await peer.until('snapshot');
    return peer;
  }

  all(name) {
    return this.heard.filter(([heard]) => heard === name).map(([, payload]) => payload);
  }

  get events() {
    return this.all('events').flat();
  }

  /** The first message of that name that passes, whether it has come already or is yet to come. */
  until(name, passes = (_payload) => true): Promise<any> {
    return new Promise((resolve) => {
      const look = () => {
        const found = this.heard.find(([heard, payload]) => heard === name && passes(payload));
        if (!found) return;
        this.#wake.delete(look);
        resolve(found[1]);
      };
      this.#wake.add(look);
      look();
    });
  }

  /** Waits for a public event. What was sent to this peer before it has then arrived too. */
  reach(seq) {
    return this.until('events', (events) => events.at(-1).seq >= seq);
  }

  async raw(...values) {
    const ack = await this.socket.emitWithAck('command', ...values);
    this.#hear('ack', ack);
    return ack;
  }

  send(type, fields = {}) {
    return this.raw({ id: randomUUID(), type, ...fields });
  }

  /** A command that must succeed. */
  async do(type, fields = {}) {
    const id = randomUUID();
    const ack = await this.send(type, { id, ...fields });
    expect(ack).toEqual({ ok: true, seq: expect.any(Number) });
    return { id, seq: ack.seq };
  }

  #hear(name, payload) {
    this.heard.push([name, payload]);
    for (const look of this.#wake) look();
  }
}
