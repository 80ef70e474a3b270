import { PAGE_WIDTH, pagesOf, readingMs, widthOf, type Dialogue as Line } from '@plot-armor/referee';

const MOST_TOGETHER = 3;
/** The room that a speaker's name takes from a page that several lines share. */
const NAME_WIDTH = 20;
/** A page that reconnects catches up on this many lines. The log has the rest. */
const MOST_MISSED = 5;

export interface Page {
  line: Line;
  text: string;
  /** Counted from 1. */
  number: number;
  of: number;
}

function paged(line: Line): Page[] {
  return pagesOf(line.text).map((text, index, all) => ({ line, text, number: index + 1, of: all.length }));
}

/** The next page, and with it as many short lines as fit. */
function boxful(pages: Page[]): Page[] {
  const fits = (some: Page[]): boolean =>
    some.every(({ of }) => of === 1) &&
    some.reduce((sum, { text }) => sum + widthOf(text) + NAME_WIDTH, -NAME_WIDTH) <= PAGE_WIDTH;
  let count = MOST_TOGETHER;
  while (count > 1 && !fits(pages.slice(0, count))) count -= 1;
  return pages.slice(0, count);
}

/** The stage's one queue of words. Each page is up for its reading time, and the last one stays. */
export class Dialogue {
  /** One page, or several short lines where the box has fallen behind. */
  shown = $state.raw<Page[]>([]);
  waiting = $state.raw<Page[]>([]);
  /** Whether what is shown has yet to have its reading time. */
  reading = $state(false);
  /** A replay reads faster or slower. */
  speed = 1;
  /** The line that the box has got to. */
  readonly line: Line | undefined = $derived(this.shown.at(-1)?.line);

  #timer?: ReturnType<typeof setTimeout>;
  #turnedByHand = false;
  #whenRead: (() => void)[] = [];

  say(line: Line): void {
    // Nobody reads a tab in the background, and whoever comes back to it wants the present.
    if (document.hidden) this.clear();
    this.waiting = [...this.waiting, ...paged(line)];
    this.#turnedByHand = false;
    if (!this.reading) this.#next();
  }

  /** Goes on at once, or back to a line's first page after its last. The reader then turns that line's pages. */
  turn(): void {
    if (this.waiting.length === 0 && this.line) this.waiting = paged(this.line);
    this.#next();
    this.#turnedByHand = this.waiting.every(({ line }) => line === this.line);
  }

  /** Takes out the lines that were hidden or undone. */
  retract(isGone: (line: Line) => boolean): void {
    this.waiting = this.waiting.filter(({ line }) => !isGone(line));
    this.shown = this.shown.filter(({ line }) => !isGone(line));
    if (this.shown.length === 0) this.#next();
  }

  /** Carries on after a snapshot. `lines` are those that stand, and this page has met none after the event `heard`. */
  resume(lines: Line[], heard: number): void {
    const missed = lines.filter(({ seq }) => seq > heard).slice(-MOST_MISSED);
    const joins = this.shown.length === 0 && missed.length === 0;
    for (const line of joins ? lines.slice(-1) : missed) this.say(line);
  }

  clear(): void {
    this.retract(() => true);
  }

  /** Whether words from before an event have yet to have their reading time. */
  isReadingBefore(seq: number): boolean {
    return [...(this.reading ? this.shown : []), ...this.waiting].some(({ line }) => line.seq < seq);
  }

  /** Resolves once the box has stopped turning. */
  read(): Promise<void> {
    return this.reading ? new Promise((resolve) => this.#whenRead.push(resolve)) : Promise.resolve();
  }

  #next(): void {
    clearTimeout(this.#timer);
    if (this.waiting.length === 0) return this.#rest();
    this.shown = boxful(this.waiting);
    this.waiting = this.waiting.slice(this.shown.length);
    this.reading = true;
    const time = readingMs(this.shown.map(({ text }) => text).join(' ')) / this.speed;
    this.#timer = setTimeout(() => (this.#turnedByHand ? this.#rest() : this.#next()), time);
  }

  #rest(): void {
    this.reading = false;
    for (const resolve of this.#whenRead.splice(0)) resolve();
  }
}
