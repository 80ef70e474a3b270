import type { Reel, PlainEvent } from '@plot-armor/referee';
import { Feed } from '$lib/room/feed.svelte';
import type { ReplayActs } from '$lib/room/game';
import { Log } from '$lib/room/log.svelte';
import { readingMs, stepsOf, type Step } from './steps';

/** Plays a reel through a feed, as a connection would a live table. */
export class Player {
  readonly feed = new Feed();
  readonly log = new Log(async (before, limit) => {
    const earlier = this.steps.flatMap(({ events }) => events).filter(({ seq }) => seq < before);
    return { ok: true, value: { events: earlier.slice(-limit) } };
  });
  readonly steps: Step[];
  index = $state(0);
  playing = $state(false);
  speed = $state(1);
  #timer?: ReturnType<typeof setTimeout>;
  #waits = 0;

  constructor(reel: Reel, own?: ReplayActs) {
    this.steps = stepsOf(reel, own);
    this.feed.on((event) => this.log.add(event));
    this.seek(0);
  }

  get last(): number {
    return this.steps.length - 1;
  }

  /** Jumps, with no drama. */
  seek(index: number): void {
    this.index = Math.max(0, Math.min(this.last, index));
    const events: PlainEvent[] = this.steps.slice(0, this.index + 1).flatMap((step) => step.events);
    this.feed.reset(this.steps[this.index]!.view, events);
    this.log.reset(events, true);
    void this.#carryOn();
  }

  forward(): void {
    if (this.index === this.last) return;
    this.index += 1;
    for (const event of this.steps[this.index]!.events) this.feed.push(event);
    void this.#carryOn();
  }

  play(): void {
    this.playing = true;
    if (this.index === this.last) this.seek(0);
    else void this.#carryOn(0.2);
  }

  pause(): void {
    this.playing = false;
    void this.#carryOn();
  }

  /** Drops any wait, and while playing starts a new one. */
  async #carryOn(share = 1): Promise<void> {
    clearTimeout(this.#timer);
    const wait = ++this.#waits;
    await this.feed.still();
    if (wait !== this.#waits) return;
    if (this.index === this.last) this.playing = false;
    if (this.playing)
      this.#timer = setTimeout(
        () => this.forward(),
        (share * readingMs(this.steps[this.index]!)) / this.speed,
      );
  }
}
