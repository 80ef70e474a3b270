import type { Result } from '@plot-armor/client';
import type { TableEvent } from '@plot-armor/referee';
import { Task } from './task.svelte';

export const PAGE = 100;
/** The most entries that are ever drawn at once. */
export const WINDOW = 3 * PAGE;

type ReadBefore = (before: number, limit: number) => Promise<Result<{ events: TableEvent[] }>>;

/** A window on the log. It follows the newest entries until the reader scrolls back, and then holds still. */
export class Log {
  readonly paging = new Task();
  #events = $state.raw<TableEvent[]>([]);
  /** Where the window starts in `#events`, or null while it follows. */
  #from = $state<number | null>(null);
  #whole = $state(false);
  #resets = 0;

  readonly #start = $derived(this.#from ?? 0);
  readonly shown = $derived(this.#events.slice(this.#start, this.#start + WINDOW));
  readonly following = $derived(this.#from === null);
  readonly hasOlder = $derived(this.#start > 0 || (!this.#whole && (this.#events[0]?.seq ?? 1) > 1));
  readonly hasNewer = $derived(this.#start + WINDOW < this.#events.length);

  constructor(private readonly readBefore: ReadBefore) {}

  /** `whole` says that there is nothing before these. */
  reset(events: TableEvent[], whole = false): void {
    this.#resets += 1;
    this.#events = events;
    this.#whole = whole;
    this.follow();
  }

  add(event: TableEvent): void {
    const kept =
      event.type === 'chat.hidden'
        ? this.#events.filter(({ seq }) => seq !== event.of)
        : event.type === 'dice.revealed'
          ? this.#events.map((old): TableEvent => (old.seq === event.of ? { ...old, revealed: true } : old))
          : this.#events;
    this.#events = [...kept, event];
    if (this.following) this.follow();
  }

  hold(): void {
    this.#from ??= 0;
  }

  /** Returns to the newest entries and lets go of the rest. */
  follow(): void {
    this.#from = null;
    if (this.#events.length <= WINDOW) return;
    this.#events = this.#events.slice(-WINDOW);
    this.#whole = false;
  }

  async older(): Promise<void> {
    const first = this.#events[0];
    if (!first || !this.hasOlder) return;
    if (this.#start > 0) return void (this.#from = Math.max(0, this.#start - PAGE));
    const resets = this.#resets;
    const page = await this.paging.run(() => this.readBefore(first.seq, PAGE));
    // A page for a log that has since been replaced or trimmed would leave a gap.
    if (!page || resets !== this.#resets || first.seq !== this.#events[0]?.seq) return;
    this.#whole = page.events.length === 0;
    this.#events = [...page.events, ...this.#events];
    if (this.#events.length > WINDOW) this.hold();
  }

  newer(): void {
    if (this.hasNewer) this.#from = this.#start + PAGE;
  }
}
