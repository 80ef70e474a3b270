import { emptyView, evolve, type EventOf, type TableEvent, type View } from '@plot-armor/referee';
import { createNanoEvents } from 'nanoevents';

const RECENT = 120;
const TUMBLE_MS = 800;
const FINAL_ROLL_MS = 1450;

type Listener = (event: TableEvent) => void;

function wantsDrama(): boolean {
  return !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/**
 * A view and its events, paced for the screen: while a die tumbles, its roll and all that follows wait here,
 * so nothing that reads a feed can give the result away. It needs no connection.
 */
export class Feed {
  view = $state.raw<View>(emptyView);
  /** The latest events shown, oldest first. */
  recent = $state.raw<TableEvent[]>([]);
  /** The roll whose dice are in the air. */
  rolling = $state.raw<EventOf<'roll.made'> | null>(null);

  #waiting: TableEvent[] = [];
  readonly #emitter = createNanoEvents<{ shown: Listener }>();
  #whenStill: (() => void)[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly dramatic: () => boolean = wantsDrama) {}

  /** Jumps to a state with no drama. `events` are those that led up to `view`. */
  reset(view: View, events: TableEvent[] = []): void {
    clearTimeout(this.#timer);
    this.#waiting = [];
    this.rolling = null;
    this.view = view;
    this.recent = events.slice(-RECENT);
    this.#advance();
  }

  /** Plays the next event. */
  push(event: TableEvent): void {
    this.#waiting.push(event);
    // A second roll lands the first at once, so the screen never falls behind the table.
    if (this.rolling && event.type === 'roll.made') this.#land();
    else if (!this.rolling) this.#advance();
  }

  /** Hears each event as it is shown. Gives the function that stops listening. */
  on(listener: Listener): () => void {
    return this.#emitter.on('shown', listener);
  }

  /** Resolves once every event pushed so far is shown. */
  still(): Promise<void> {
    return this.rolling ? new Promise((resolve) => this.#whenStill.push(resolve)) : Promise.resolve();
  }

  #advance(): void {
    for (let event = this.#waiting.shift(); event; event = this.#waiting.shift()) {
      if (event.type === 'roll.made' && this.dramatic()) {
        this.rolling = event;
        this.#timer = setTimeout(() => this.#land(), event.purpose === 'final' ? FINAL_ROLL_MS : TUMBLE_MS);
        return;
      }
      this.#show(event);
    }
    for (const resolve of this.#whenStill.splice(0)) resolve();
  }

  #land(): void {
    clearTimeout(this.#timer);
    const roll = this.rolling;
    this.rolling = null;
    if (roll) this.#show(roll);
    this.#advance();
  }

  #show(event: TableEvent): void {
    this.view = evolve(this.view, event);
    this.recent = [...this.recent.slice(1 - RECENT), event];
    this.#emitter.emit('shown', event);
  }
}
