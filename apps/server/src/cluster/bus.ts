import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { DiscordStatus, Presence, ReactionCounts } from '@plot-armor/protocol';
import type { Question, Vote } from '../rooms/ballots';
import type { Rooms } from '../rooms/rooms';
import type { Database } from '../store/database';

/** What nodes tell each other. Any of it may be lost: the log and its poll hold the truth. */
interface Notes {
  moved: { roomId: string; seq: number };
  deleted: { roomId: string };
  present: { roomId: string } & Presence;
  reacted: { roomId: string; counts: ReactionCounts };
  voted: { roomId: string; question: Question; votes: Vote[] };
  votesWanted: { roomId: string };
  suggested: { roomId: string; text: string };
  webhook: { roomId: string; status: DiscordStatus | null };
  subscribed: { roomId: string };
}

type Note = { [Kind in keyof Notes]: [Kind, Notes[Kind]] }[keyof Notes];
type Heard = { [Kind in keyof Notes]: [note: Notes[Kind], node: string] } & {
  /** Somebody may have missed notes, so say again what still holds. */
  repeat: [];
  /** This node may have missed notes. */
  listening: [];
  lost: [node: string];
};

interface Letter {
  node: string;
  notes: Note[];
  greeting?: 'hello' | 'goodbye';
}

const BEAT_MS = 2000;
const SILENCE_MS = 7000;
const BEATS_PER_REPEAT = 15;
const GATHER_MS = 5;
/** Postgres takes 8,000 bytes in a NOTIFY. */
const LETTER_BYTES = 7500;

/** Batched NOTIFYs between nodes, always outside a commit. A node that is alone sends next to none. */
export class Bus extends EventEmitter<Heard> {
  readonly #node = randomBytes(6).toString('base64url');
  readonly #peers = new Map<string, number>();
  readonly #database: Database;
  readonly #alwaysPost: boolean;
  #outbox: Note[] = [];
  #sending: Promise<unknown> = Promise.resolve();
  #timer?: NodeJS.Timeout;
  #unlisten?: () => Promise<void>;

  /** A command-line task posts without first finding out who listens. */
  constructor(database: Database, { alwaysPost = false } = {}) {
    super();
    this.#database = database;
    this.#alwaysPost = alwaysPost;
  }

  get peers(): number {
    return this.#peers.size;
  }

  async start(): Promise<void> {
    this.#unlisten = await this.#database.listen(
      (text) => this.#hear(JSON.parse(text) as Letter),
      () => {
        this.#send({ notes: [], greeting: 'hello' });
        this.emit('listening');
      },
    );
    let beats = 0;
    this.#timer = setInterval(() => this.#beat(++beats % BEATS_PER_REPEAT === 0), BEAT_MS).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#flush();
    this.#send({ notes: [], greeting: 'goodbye' });
    await this.#sending;
    await this.#unlisten?.();
  }

  post(...note: Note): void {
    if (this.#peers.size === 0 && !this.#alwaysPost) return;
    if (this.#outbox.push(note) === 1) setTimeout(() => this.#sending.then(() => this.#flush()), GATHER_MS);
  }

  #flush(): void {
    let notes: Note[] = [];
    let bytes = 0;
    for (const note of this.#outbox.splice(0)) {
      const size = Buffer.byteLength(JSON.stringify(note)) + 1;
      if (bytes + size > LETTER_BYTES) {
        this.#send({ notes });
        [notes, bytes] = [[], 0];
      }
      notes.push(note);
      bytes += size;
    }
    if (notes.length > 0) this.#send({ notes });
  }

  #send(letter: Omit<Letter, 'node'>): void {
    const text = JSON.stringify({ node: this.#node, ...letter });
    const sent = this.#database.notify(text).catch(() => {});
    this.#sending = Promise.all([this.#sending, sent]).then(() => {});
  }

  #hear({ node, notes, greeting }: Letter): void {
    if (node === this.#node) return;
    if (greeting === 'goodbye') return this.#forget(node);
    const stranger = !this.#peers.has(node);
    this.#peers.set(node, performance.now());
    if (stranger || greeting === 'hello') {
      // A stranger is asked to repeat itself too, as its earlier notes are lost or forgotten.
      this.#send({ notes: [], greeting: stranger ? 'hello' : undefined });
      this.emit('repeat');
    }
    for (const [kind, note] of notes) (this as EventEmitter).emit(kind, note, node);
  }

  #beat(repeat: boolean): void {
    for (const [node, heardAt] of this.#peers)
      if (performance.now() - heardAt > SILENCE_MS) this.#forget(node);
    if (repeat || this.#peers.size > 0) this.#send({ notes: [] });
    if (repeat) this.emit('repeat');
  }

  #forget(node: string): void {
    this.#peers.delete(node);
    this.emit('lost', node);
  }
}

/** The log is the channel between nodes. A hint only says that there is something to read. */
export function exchangeHints(rooms: Rooms, bus: Bus): void {
  rooms.events.on('advanced', ({ room, own }) => {
    if (own) bus.post('moved', { roomId: room.id, seq: room.state.seq });
  });
  bus.on('moved', ({ roomId, seq }) => rooms.nudge(roomId, seq));
  bus.on('deleted', ({ roomId }) => rooms.nudge(roomId));
  bus.on('listening', () => rooms.poll().catch(rooms.report));
}
