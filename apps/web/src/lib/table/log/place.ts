const NEAR = 40;

/** The reader's place in a scrolling list: at the end, or so far into one entry. */
export class Place {
  #entry: { element: HTMLElement; offset: number }[] = [];
  #lastSizes = { scrollHeight: 0, clientHeight: 0 };

  constructor(private readonly box: HTMLElement) {}

  get #below(): number {
    return this.box.scrollHeight - this.box.scrollTop - this.box.clientHeight;
  }

  get atEnd(): boolean {
    return this.#below < NEAR;
  }

  /** Whether the end is out of sight only because sizes have changed since `toEnd`, which can scroll too. */
  get drifted(): boolean {
    const { scrollHeight, clientHeight } = this.box;
    const last = this.#lastSizes;
    const change = Math.abs(scrollHeight - last.scrollHeight) + Math.abs(clientHeight - last.clientHeight);
    return this.#below < NEAR + change;
  }

  get nearStart(): boolean {
    return this.box.scrollTop < this.box.clientHeight;
  }

  get nearEnd(): boolean {
    return this.box.scrollHeight - this.box.scrollTop < 2 * this.box.clientHeight;
  }

  /** Notes the first entries in sight. There are two, as one may be about to be hidden. */
  note(): void {
    const { scrollTop } = this.box;
    const entries = [...this.box.querySelectorAll('li')];
    const first = entries.findIndex((entry) => entry.offsetTop + entry.offsetHeight > scrollTop);
    this.#entry = entries
      .slice(first, first + 2)
      .map((element) => ({ element, offset: element.offsetTop - scrollTop }));
  }

  restore(): void {
    const entry = this.#entry.find(({ element }) => element.isConnected);
    const top = entry && entry.element.offsetTop - entry.offset;
    // Setting the position stops a touch's momentum, so it is left alone where nothing moved.
    if (top !== undefined && Math.abs(top - this.box.scrollTop) > 1) this.box.scrollTop = top;
  }

  /** Puts an entry near the top, under a little of what came before. */
  toEntry(entry: HTMLElement): void {
    this.box.scrollTop = entry.offsetTop - NEAR;
    this.note();
  }

  toEnd(): void {
    const { scrollHeight, clientHeight } = this.box;
    this.#lastSizes = { scrollHeight, clientHeight };
    this.box.scrollTop = scrollHeight;
  }
}
