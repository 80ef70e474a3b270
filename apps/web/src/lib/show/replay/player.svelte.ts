import { duelById, type TableEvent } from '@plot-armor/referee';
import { Feed } from '$lib/room/feed.svelte';
import { Log } from '$lib/room/log.svelte';
import { beatMs, type Step } from './steps';

/** A duel that will not move for this long, by the table's clock, gives way to one that does. */
const LULL_MS = 5 * 60_000;

/**
 * Plays steps through a feed, as a connection would a live table. Of several duels it stays with one while that
 * lasts, and the moves of the others pass at once.
 */
export class Player {
  readonly feed = new Feed();
  readonly log = new Log(async (before, limit) => {
    const earlier = this.steps.flatMap(({ events }) => events).filter(({ seq }) => seq < before);
    return { ok: true, value: { events: earlier.slice(-limit) } };
  });
  index = $state(0);
  playing = $state(false);
  #speed = $state(1);
  #followed?: string;
  #timer?: ReturnType<typeof setTimeout>;
  #waits = 0;

  constructor(readonly steps: Step[]) {
    this.feed.on((event) => this.log.add(event));
    this.seek(0);
  }

  get last(): number {
    return this.steps.length - 1;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = this.feed.dialogue.speed = speed;
  }

  /** Jumps, with no drama, and follows this duel if one is named. */
  seek(index: number, duelId?: string): void {
    this.index = Math.max(0, Math.min(this.last, index));
    this.#follow(duelId);
    const events: TableEvent[] = this.steps.slice(0, this.index + 1).flatMap((step) => step.events);
    this.feed.seek(this.steps[this.index]!.view, events);
    this.log.reset(events, true);
    void this.#carryOn();
  }

  back(): void {
    let index = this.index - 1;
    while (index > 0 && this.#isElsewhere(index)) index -= 1;
    this.seek(index);
  }

  forward(): void {
    if (this.index === this.last) return;
    let next = this.index + 1;
    while (next < this.last && this.#isElsewhere(next)) next += 1;
    // Whoever steps by hand wants that step's words, and not those that are still being read.
    if (this.feed.dialogue.reading) this.feed.dialogue.clear();
    const events = this.steps.slice(this.index + 1, next + 1).flatMap((step) => step.events);
    this.index = next;
    this.#follow();
    for (const event of events) this.feed.push(event);
    void this.#carryOn();
  }

  play(): void {
    this.playing = true;
    if (this.index === this.last) this.seek(0);
    else void this.#carryOn(this.index === 0 ? 1 : 0.2);
  }

  pause(): void {
    this.playing = false;
    void this.#carryOn();
  }

  /** Whether the followed duel runs at this step, and moves again before a lull. */
  #goesOn(index: number): boolean {
    const step = this.steps[index]!;
    const until = (step.events[0]?.at ?? 0) + LULL_MS;
    if (!duelById(step.view, this.#followed ?? '')) return false;
    for (let at = index; (this.steps[at]?.events[0]?.at ?? Infinity) <= until; at++)
      if (this.steps[at]!.duelId === this.#followed) return true;
    return false;
  }

  #isElsewhere(index: number): boolean {
    const { duelId } = this.steps[index]!;
    return duelId !== undefined && duelId !== this.#followed && this.#goesOn(index);
  }

  #follow(duelId?: string): void {
    this.#followed = duelId ?? (this.#goesOn(this.index) ? this.#followed : this.steps[this.index]!.duelId);
    this.feed.picked = this.#followed ?? null;
  }

  /** Drops any wait, and while playing starts a new one. */
  async #carryOn(share = 1): Promise<void> {
    clearTimeout(this.#timer);
    const wait = ++this.#waits;
    await this.feed.still();
    if (wait !== this.#waits) return;
    if (this.index === this.last) this.playing = false;
    if (!this.playing) return;
    const goOn = async (): Promise<void> => {
      await this.feed.dialogue.read();
      if (wait === this.#waits) this.forward();
    };
    this.#timer = setTimeout(() => void goOn(), (share * beatMs(this.steps[this.index]!)) / this.speed);
  }
}
