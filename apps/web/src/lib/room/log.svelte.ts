import type { Result } from '@plot-armor/client';
import { amended, type TableEvent } from '@plot-armor/referee';
import { Task } from './task.svelte';

export const PAGE = 100;
/** The most entries that are ever drawn at once. */
export const WINDOW = 3 * PAGE;
/** How far back a reader's place is looked for. */
const MOST_UNREAD = 10 * PAGE;
/** The entries kept above the first new one. */
const CONTEXT = 20;

/** Reads the nearest events on one side of a `seq`, oldest first. */
type Read = (seq: number, limit: number) => Promise<Result<{ events: TableEvent[] }>>;

const nothingLater: Read = async () => ({ ok: true, value: { events: [] } });

/** A window on the log. It follows the newest entries until the reader scrolls back, and then holds still. */
export class Log {
  readonly paging = new Task();
  /** The events that came while the reader was away. */
  unread = $state.raw<{ after: number; upTo: number } | null>(null);
  /** Where the reader last jumped to. It is a new object for each jump. */
  found = $state.raw<{ seq: number } | null>(null);
  #events = $state.raw<TableEvent[]>([]);
  /** After a jump far back, the newest entries wait here until `#events` reaches them or the reader returns. */
  #present = $state.raw<TableEvent[] | null>(null);
  /** Where the window starts in `#events`, or null while it follows. */
  #from = $state<number | null>(null);
  #whole = $state(false);
  #resets = 0;
  /** Events that arrive while the log is read again. */
  #waiting: TableEvent[] | null = null;

  readonly #start = $derived(this.#from ?? 0);
  readonly shown = $derived(this.#events.slice(this.#start, this.#start + WINDOW));
  readonly following = $derived(this.#from === null);
  readonly hasOlder = $derived(this.#start > 0 || (!this.#whole && (this.#events[0]?.seq ?? 1) > 1));
  readonly hasNewer = $derived(this.#present !== null || this.#start + WINDOW < this.#events.length);

  constructor(
    private readonly readBefore: Read,
    private readonly readAfter: Read = nothingLater,
  ) {}

  /** `whole` says that there is nothing before these. */
  reset(events: TableEvent[], whole = false): void {
    this.#resets += 1;
    this.#waiting = null;
    this.#present = null;
    this.#events = events;
    this.#whole = whole;
    this.follow();
  }

  /** Takes a snapshot's events. Older lines in sight are read again, as an undo or new rights can change them. */
  async resume(newest: TableEvent[]): Promise<void> {
    if (this.following) return this.reset(newest);
    if (this.#present) return this.#resumeFarBack(newest);
    const resets = ++this.#resets;
    const waiting: TableEvent[] = (this.#waiting = []);
    const place = this.shown[0]?.seq ?? 0;
    let events = newest;
    while (events[0] && events[0].seq > place) {
      const page = await this.readBefore(events[0].seq, PAGE);
      if (resets !== this.#resets) return;
      if (!page.ok || page.value.events.length === 0) break;
      events = [...page.value.events, ...events];
    }
    this.#waiting = null;
    this.#events = events;
    this.#whole = false;
    if (this.following) this.follow();
    else this.#from = events.filter(({ seq }) => seq < place).length;
    for (const event of waiting) this.add(event);
  }

  async #resumeFarBack(newest: TableEvent[]): Promise<void> {
    const resets = ++this.#resets;
    this.#present = newest;
    const page = await this.readAfter((this.shown[0]?.seq ?? 1) - 1, WINDOW);
    if (resets !== this.#resets || !this.#present) return;
    if (!page.ok) return this.follow();
    this.#from = 0;
    this.#whole = false;
    this.#showPast(page.value.events, page.value.events.length < WINDOW);
  }

  /** Holds the window on that event, among the lines around it. */
  async jumpTo(seq: number): Promise<void> {
    const resets = this.#resets;
    const around = await this.paging.run(async () => {
      const [before, after] = await Promise.all([
        this.readBefore(seq, CONTEXT),
        this.readAfter(seq - 1, PAGE),
      ]);
      if (!before.ok) return before;
      return after.ok
        ? { ok: true, value: { before: before.value.events, after: after.value.events } }
        : after;
    });
    if (!around || resets !== this.#resets || this.#waiting) return;
    this.#present ??= this.#events;
    this.#whole = around.before.length < CONTEXT;
    this.#showPast([...around.before, ...around.after], around.after.length < PAGE);
    this.#from = Math.max(0, this.#events.filter((event) => event.seq < seq).length - CONTEXT);
    this.unread = null;
    this.found = { seq };
  }

  /** Shows these events, and joins them to the present once no gap is left. */
  #showPast(events: TableEvent[], reachesEnd: boolean): void {
    const present = this.#present ?? [];
    const first = present[0]?.seq ?? Infinity;
    const joins = reachesEnd || (events.at(-1)?.seq ?? 0) >= first;
    this.#events = joins ? [...events.filter(({ seq }) => seq < first), ...present] : events;
    if (joins) this.#present = null;
  }

  /** Marks what came after that event as unread, and holds the window on its start. */
  async openAfter(after: number): Promise<void> {
    const resets = this.#resets;
    const [first, last] = [this.#events[0], this.#events.at(-1)];
    if (!first || !last) return;
    let older: TableEvent[] = [];
    for (let start = first.seq; start > after && older.length < MOST_UNREAD; start = older[0]!.seq) {
      const page = await this.readBefore(start, PAGE);
      if (!page.ok || page.value.events.length === 0) break;
      older = [...page.value.events, ...older];
    }
    if (resets !== this.#resets || first.seq !== this.#events[0]?.seq) return;
    this.#events = [...older, ...this.#events];
    this.#from = Math.max(0, this.#events.filter(({ seq }) => seq <= after).length - CONTEXT);
    this.unread = { after, upTo: last.seq };
  }

  add(event: TableEvent): void {
    if (this.#waiting) return void this.#waiting.push(event);
    if (this.#present) {
      this.#present = [...amended(this.#present, event), event].slice(-WINDOW);
      this.#events = amended(this.#events, event);
    } else this.#events = [...amended(this.#events, event), event];
    if (this.following) this.follow();
  }

  hold(): void {
    this.#from ??= 0;
  }

  /** Returns to the newest entries and lets go of the rest. */
  follow(): void {
    this.#from = null;
    if (this.#present) [this.#events, this.#present, this.#whole] = [this.#present, null, false];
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

  async newer(): Promise<void> {
    const last = this.#events.at(-1);
    if (this.#present && last && this.#start + WINDOW >= this.#events.length) {
      const resets = this.#resets;
      const page = await this.paging.run(() => this.readAfter(last.seq, PAGE));
      if (!page || resets !== this.#resets || last.seq !== this.#events.at(-1)?.seq) return;
      this.#showPast([...this.#events, ...page.events], page.events.length < PAGE);
    }
    if (this.#start + WINDOW < this.#events.length) this.#from = this.#start + PAGE;
  }
}
