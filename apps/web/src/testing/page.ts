import type { Listeners, NewCommand, TableState } from '@plot-armor/client';
import { faultText } from '@plot-armor/messages';
import { LIMITS, type Ack } from '@plot-armor/protocol';
import { evolve, type TableEvent } from '@plot-armor/referee';
import { wayToTell } from '@plot-armor/referee/server';
import type { TestTable } from '@plot-armor/referee/testing';
import { createNanoEvents } from 'nanoevents';
import { flushSync, mount, unmount, type Component, type ComponentProps } from 'svelte';
import { onTestFinished } from 'vitest';
import { games } from '$lib/games/registry';
import type { Game } from '$lib/room/game';
import { Room, type Link } from '$lib/room/room.svelte';
import Host from './Host.svelte';

/** A connection to a table in memory. */
class TestLink implements Link {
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
  /** The faces of the next command's dice. */
  faces: number[] = [];
  /** The votes, picks and suggestions that the page has sent. */
  readonly told: [name: string, message: unknown][] = [];
  readonly #emitter = createNanoEvents<Listeners>();

  constructor(
    private readonly table: TestTable,
    private readonly you: string | null,
  ) {}

  on<Name extends keyof Listeners>(name: Name, listener: Listeners[Name]): () => void {
    return this.#emitter.on(name, listener);
  }

  async send(command: NewCommand): Promise<Ack & { id: string }> {
    const decision = this.table.judge(this.you, command, ...this.faces.splice(0));
    const id = this.table.lastId;
    if (!decision.ok) {
      const { error } = decision;
      const fields = error.fields?.map((fault) => ({ ...fault, message: faultText(fault, 'en') }));
      return { id, ok: false, error: { ...error, message: error.code, fields } };
    }
    this.table.commit(decision);
    this.catchUp();
    return { id, ok: true, seq: this.table.state.seq };
  }

  react(): void {
    // Reactions pass the referee by.
  }

  tell(name: string, message: unknown): void {
    this.told.push([name, message]);
  }

  /** Passes on a spectator's suggestion, as the server does to the GM or host. */
  suggest(text: string): void {
    this.#emitter.emit('suggestion', text);
  }

  snapshot(): void {
    const { table, you } = this;
    const seen = { view: table.viewOf(you), seq: table.state.seq, you };
    this.change({ ...seen, status: 'online' });
    this.#emitter.emit('snapshot', {
      ...seen,
      events: table.logOf(you).slice(-LIMITS.snapshotPage),
      build: '',
    });
  }

  /** Delivers what has happened since, as a connection does: events, or a snapshot after an undo or new rights. */
  catchUp(): void {
    const isNew = ({ seq }: TableEvent): boolean => seq > this.state.seq;
    const entries = this.table.log.filter(({ event }) => isNew(event));
    if (wayToTell(entries, this.state.view!, this.table.view) !== 'events') return this.snapshot();
    for (const event of this.table.logOf(this.you).filter(isNew)) {
      const before = this.state.view!;
      const view = evolve(before, event);
      this.change({ view, seq: event.seq });
      this.#emitter.emit('event', event, view, before);
    }
    this.change({ seq: this.table.state.seq });
  }

  change(change: Partial<TableState>): void {
    this.state = { ...this.state, ...change };
    this.#emitter.emit('state', this.state);
  }
}

/** One viewer's page on a table in memory. Dice land at once, and it closes with the test. */
export class TestPage {
  readonly link: TestLink;
  readonly room: Room;
  readonly #mounted: object[] = [];

  private constructor(
    table: TestTable,
    you: string | null,
    readonly game: Game,
  ) {
    this.link = new TestLink(table, you);
    this.room = new Room({ roomId: 'room', token: 'token' }, this.link);
    this.link.snapshot();
    onTestFinished(() => this.close());
  }

  /** `you` is a seat, or null for a spectator. The game is the table's own, unless another is given. */
  static async open(table: TestTable, you: string | null, game?: Game): Promise<TestPage> {
    return new TestPage(table, you, game ?? (await games[table.view.room.ruleset].load()).default);
  }

  /** Makes something that must be made while a component starts, such as a `Move` or a `Draft`. */
  make<Made>(make: () => Made): Made {
    let made!: Made;
    this.#mount({ start: () => (made = make()) });
    return made;
  }

  /** Draws a component, and gives the element that holds it. */
  show<Props extends Record<string, unknown>>(Shown: Component<Props>, props?: Props): HTMLElement {
    return this.#mount({ Shown: Shown as Component, props });
  }

  /** Call it after sending commands straight to the table. */
  catchUp(): void {
    this.link.catchUp();
    flushSync();
  }

  close(): void {
    for (const host of this.#mounted.splice(0)) void unmount(host);
  }

  #mount(props: Partial<ComponentProps<typeof Host>>): HTMLElement {
    const target = document.createElement('div');
    this.#mounted.push(mount(Host, { target, props: { room: this.room, game: this.game, ...props } }));
    flushSync();
    return target;
  }
}
