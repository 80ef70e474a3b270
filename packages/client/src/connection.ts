import { getLocale } from '@plot-armor/messages';
import type * as wire from '@plot-armor/protocol';
import { LIMITS } from '@plot-armor/protocol';
import {
  amended,
  type Command,
  evolve,
  fromWire,
  type TableEvent,
  type View,
  type WireEvent,
  withChanges,
} from '@plot-armor/referee';
import { gunzipSync, strFromU8 } from 'fflate';
import { createNanoEvents } from 'nanoevents';
import { io, type Socket } from 'socket.io-client';
import { v4 as uuid } from 'uuid';
import type { ApiOptions, RoomKey } from './api';
import { Outbox } from './outbox';
import { ownProblem } from './problems';

/** `unavailable`: the server is up and its database is not. `refused` is final, and `problem` says why. */
export type Status = 'connecting' | 'online' | 'offline' | 'unavailable' | 'refused';

export interface TableState {
  status: Status;
  problem: wire.Problem | null;
  /** Null until the first snapshot. */
  view: View | null;
  seq: number;
  you: string | null;
  presence: wire.Presence;
  /** Spectators' votes and picks, once there are any. */
  tallies?: wire.Tallies;
  /** How many commands await their answer. */
  sending: number;
  /** The server has newer pages than this one: ask for a reload. */
  outdated: boolean;
  /** A seat is told of it only once it runs short. */
  storage?: wire.StorageAnswer;
  /** For a seat, at a table that posts to Discord. */
  discord?: wire.DiscordStatus;
}

export type NewCommand = Command & { id?: string };

export interface Listeners {
  /** After any change. The state is a new object each time, and is never changed in place. */
  state(state: TableState): void;
  /** Start over: this replaces the view and the log. */
  snapshot(snapshot: wire.Snapshot): void;
  /** One new event, with the view after it and before it. */
  event(event: TableEvent, view: View, before: View): void;
  reactions(counts: wire.ReactionCounts): void;
  /** For the GM or host: what a spectator has suggested. */
  suggestion(text: string): void;
}

export interface ConnectionOptions extends RoomKey, ApiOptions, Pick<wire.Handshake, 'browser'> {
  /** The version of this page. If left out, the one in the first snapshot. */
  build?: string;
}

export interface SendOptions {
  /** Waits out a rate limit, and is not refused by it. */
  patient?: boolean;
  /** Told the command's id before the first try, so that a later connection can send the same command. */
  onqueued?(id: string): void;
}

/** Two ways to open a link, and how long each may take. One that polls moves to a WebSocket by itself if it can. */
const DIRECT = { transports: ['websocket', 'polling'], timeout: 5000 };
const POLLING_FIRST = { transports: ['polling', 'websocket'], timeout: 20_000 };

const ANSWER_MS = 20_000;
const RETRY_MS = 1000;
const ENVELOPE_BYTES = 100;

/** One viewer's live table. It reconnects and resends by itself until it is closed or refused. */
export class Connection {
  state: TableState = {
    status: 'connecting',
    problem: null,
    view: null,
    seq: 0,
    you: null,
    presence: { seats: [], spectators: 0 },
    sending: 0,
    outdated: false,
  };

  readonly #options: ConnectionOptions;
  readonly #socket: Socket<wire.ServerMessages, wire.ClientMessages>;
  readonly #outbox = new Outbox();
  readonly #emitter = createNanoEvents<Listeners>();
  #retry?: ReturnType<typeof setTimeout>;
  #closed = false;
  #way = DIRECT;
  /** The last snapshot's build and its page of the log, kept up to date so that a patch makes a new snapshot. */
  #build = '';
  #page: TableEvent[] = [];

  constructor(options: ConnectionOptions) {
    const { roomId, token, browser } = (this.#options = { ...options });
    this.#socket = io(options.url || undefined, {
      auth: (give) => {
        const locale = options.locale ?? getLocale();
        give({ roomId, token, browser, locale, compact: true } satisfies wire.Handshake);
      },
      ...DIRECT,
      tryAllTransports: true,
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
    });
    this.#socket
      .on('snapshot', (snapshot) => this.#take(snapshot))
      .on('gzipped', (bytes) => this.#take(JSON.parse(strFromU8(gunzipSync(new Uint8Array(bytes))))))
      .on('events', (events) => this.#fold(events.map(fromWire)))
      .on('patch', (patch) => this.#patch(patch))
      .on('presence', (presence) => this.#change({ presence }))
      .on(
        'connect',
        () => (this.state = { ...this.state, storage: undefined, discord: undefined, tallies: undefined }),
      )
      .on('storage', (storage) => this.#change({ storage }))
      .on('discord', ({ status }) => this.#change({ discord: status ?? undefined }))
      .on('reactions', (counts) => this.#emitter.emit('reactions', counts))
      .on('tallies', (tallies) => this.#change({ tallies }))
      .on('suggestion', ({ text }) => this.#emitter.emit('suggestion', text))
      .on('refused', (problem) => this.#linkLost(problem))
      .on('connect_error', (error: Error & { data?: wire.Problem }) => this.#linkLost(error.data))
      .on('disconnect', () => this.#linkLost(undefined));
    // Socket.IO tries the next transport after an error, but not after silence, as from a proxy that holds the upgrade.
    this.#socket.io
      .on(
        'error',
        ({ message }) => message === 'timeout' && this.#openBy(this.#way === DIRECT ? POLLING_FIRST : DIRECT),
      )
      .on('open', () => this.#socket.io.engine.once('upgrade', () => this.#openBy(DIRECT)));
  }

  /** Gives the function that stops listening. */
  on<Name extends keyof Listeners>(name: Name, listener: Listeners[Name]): () => void {
    return this.#emitter.on<keyof Listeners>(name, (...values: unknown[]) => {
      try {
        Reflect.apply(listener, undefined, values);
      } catch (error) {
        // Thrown later, as a listener's bug must not make the fold skip the events behind this one.
        queueMicrotask(() => {
          throw error;
        });
      }
    });
  }

  /** Resolves with the final answer, however many reconnections that takes. `id` names what the command created. */
  async send(
    fields: NewCommand,
    { patient, onqueued }: SendOptions = {},
  ): Promise<wire.Ack & { id: string }> {
    const id = fields.id ?? uuid();
    const json = JSON.stringify({ ...fields, id });
    // The server hangs up on a larger message, and it would be resent for ever.
    const tooLarge = new TextEncoder().encode(json).length > LIMITS.messageBytes - ENVELOPE_BYTES;
    if (tooLarge) return { id, ok: false, error: ownProblem('too_large', this.#options.locale) };
    if (this.#closed) return { id, ...this.#closedAnswer() };
    // A copy, so that a resend is the same command even if the caller's form has changed since.
    const answer = this.#outbox.add(JSON.parse(json) as object, patient);
    onqueued?.(id);
    this.#change({});
    this.#resume();
    return { id, ...(await answer) };
  }

  react(reaction: wire.Reaction): void {
    if (this.#socket.connected) this.#socket.emit('react', reaction);
  }

  /** Sends a spectator's vote, pick or suggestion. While the link is down, it is dropped. */
  tell<Name extends keyof wire.SpectatorMessages>(name: Name, message: wire.SpectatorMessages[Name]): void {
    if (this.#socket.connected) (this.#socket as Socket).emit(name as string, message);
  }

  /** Connects anew: after a change of language, or when the browser's network comes or goes. */
  reconnect(): void {
    if (!this.#closed) this.#socket.disconnect().connect();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#outbox.abandon(this.#closedAnswer());
    this.#socket.disconnect();
  }

  #openBy(way: typeof DIRECT): void {
    this.#way = way;
    this.#socket.io.opts.transports = way.transports;
    this.#socket.io.timeout(way.timeout);
  }

  #closedAnswer(): wire.Ack {
    return { ok: false, error: this.state.problem ?? ownProblem('closed', this.#options.locale) };
  }

  #take(snapshot: wire.Snapshot<WireEvent>): void {
    this.#startOver({ ...snapshot, events: snapshot.events.map(fromWire) });
  }

  #startOver(snapshot: wire.Snapshot): void {
    const { view, seq, you, build } = snapshot;
    this.#options.build ??= build;
    [this.#build, this.#page] = [build, snapshot.events];
    this.#change({
      status: 'online',
      problem: null,
      view,
      seq,
      you,
      outdated: build !== this.#options.build,
    });
    this.#emitter.emit('snapshot', snapshot);
    this.#resume();
  }

  #patch({ seq, changes, events }: wire.ViewPatch): void {
    for (const event of events) this.#addToPage(fromWire(event));
    const view = withChanges(this.state.view!, changes);
    this.#startOver({ seq, view, events: this.#page, you: this.state.you, build: this.#build });
  }

  #addToPage(event: TableEvent): void {
    this.#page = [...amended(this.#page, event), event].slice(-LIMITS.snapshotPage);
  }

  #fold(events: TableEvent[]): void {
    for (const event of events) {
      this.#addToPage(event);
      const before = this.state.view!;
      const view = evolve(before, event);
      this.state = { ...this.state, view, seq: event.seq };
      this.#emitter.emit('event', event, view, before);
    }
    this.#change({});
  }

  #linkLost(problem: wire.Problem | undefined): void {
    if (this.#closed) return;
    if (problem && problem.code !== 'unavailable' && problem.code !== 'rate_limited') {
      this.state = { ...this.state, status: 'refused', problem };
      this.close();
      return this.#change({});
    }
    this.#change({ status: problem?.code === 'unavailable' ? 'unavailable' : 'offline' });
    this.#resumeLater();
  }

  #resumeLater(): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#resume(), RETRY_MS * (0.5 + Math.random()));
  }

  #resume(): void {
    if (this.#closed) return;
    // Socket.IO reconnects after a broken link, but not after the server has said no.
    if (!this.#socket.active) this.#socket.connect();
    const command = this.#socket.connected && this.state.view && this.#outbox.take();
    if (!command) return;
    this.#socket.timeout(ANSWER_MS).emit('command', command, (_, ack?: wire.Ack) => this.#answered(ack));
  }

  #answered(ack: wire.Ack | undefined): void {
    const settled = this.#outbox.settle(ack);
    if (this.#closed) return;
    if (ack) this.#change({ status: !ack.ok && ack.error.code === 'unavailable' ? 'unavailable' : 'online' });
    // Silence on a link that looks alive means that it is dead.
    else if (this.#socket.connected) this.reconnect();
    if (settled) this.#resume();
    else this.#resumeLater();
  }

  #change(change: Partial<TableState>): void {
    this.state = { ...this.state, ...change, sending: this.#outbox.size };
    this.#emitter.emit('state', this.state);
  }
}
