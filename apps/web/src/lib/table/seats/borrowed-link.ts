import type { Listeners, TableState } from '@plot-armor/client';
import { m } from '@plot-armor/messages';
import { LIMITS, type Ack, type Problem } from '@plot-armor/protocol';
import { evolve } from '@plot-armor/referee';
import { createNanoEvents } from 'nanoevents';
import { api } from '$lib/room/api';
import type { Link, Room } from '$lib/room/room.svelte';

/**
 * The table as a seat or `spectator` gets it, for the GM. All of it comes through the server's own filter,
 * and is read again whenever the GM's connection hears of a change. It sends nothing.
 */
export class BorrowedLink implements Link {
  state: TableState;
  readonly #emitter = createNanoEvents<Listeners>();
  readonly #stops: (() => void)[];
  #reads = Promise.resolve();
  /** The GM's `seq` when the latest read was queued. */
  #asked: number;

  constructor(
    private readonly gm: Room,
    private readonly as: string,
  ) {
    this.state = { ...gm.connection.state, view: null, you: null };
    this.#asked = this.state.seq;
    this.#stops = [
      gm.connection.on('snapshot', () => this.#queue(() => this.#startOver())),
      gm.connection.on('reactions', (counts) => this.#emitter.emit('reactions', counts)),
      gm.connection.on('state', ({ seq, status, presence, tallies, outdated }) => {
        this.#change({ status, presence, tallies, outdated });
        if (seq !== this.#asked)
          this.#queue(() => (this.state.problem ? this.#startOver() : this.#catchUp()));
        this.#asked = seq;
      }),
    ];
    this.#queue(() => this.#startOver());
  }

  on<Name extends keyof Listeners>(name: Name, listener: Listeners[Name]): () => void {
    return this.#emitter.on(name, listener);
  }

  async send(): Promise<Ack & { id: string }> {
    return { id: '', ok: false, error: { code: 'forbidden', message: m.gm_see_as_read_only() } };
  }

  react(): void {
    // Looking on is all that the GM does here.
  }

  tell(): void {
    // The GM has no vote.
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  #queue(read: () => Promise<Problem | null>): void {
    this.#reads = this.#reads.then(async () => this.#change({ problem: await read() }));
  }

  async #startOver(): Promise<Problem | null> {
    const { key } = this.gm;
    const seen = await api.view(key, { as: this.as });
    if (!seen.ok) return seen.error;
    const page = await api.log(key, { as: this.as, before: seen.value.seq + 1, limit: LIMITS.snapshotPage });
    if (!page.ok) return page.error;
    this.#change(seen.value);
    this.#emitter.emit('snapshot', { ...seen.value, ...page.value, build: '' });
    return null;
  }

  async #catchUp(): Promise<Problem | null> {
    const page = await api.wholeLog(this.gm.key, { as: this.as, after: this.state.seq });
    if (!page.ok) return page.error;
    for (const event of page.value.events) {
      const before = this.state.view!;
      const view = evolve(before, event);
      this.#change({ view, seq: event.seq });
      this.#emitter.emit('event', event, view, before);
    }
    return null;
  }

  #change(change: Partial<TableState>): void {
    this.state = { ...this.state, ...change };
    this.#emitter.emit('state', this.state);
  }
}
