import { recall, remember } from './storage';
import type { Tab } from './tab';

interface Saved<T> {
  tab: string;
  at: number;
  about?: string;
  value: T;
  /** Another tab went on from it, so only its own tab opens it again. */
  taken?: boolean;
}

const MOST_TABS = 5;

/** Where one tab stores one draft. A new tab goes on from the latest draft that earlier tabs left. */
export class DraftSlot<T> {
  #borrowed?: Saved<T>;

  constructor(
    private readonly key: string,
    private readonly tab: Tab,
  ) {}

  get #saved(): Saved<T>[] {
    return recall<Saved<T>[]>(`drafts:${this.key}`) ?? [];
  }

  /** What this tab stored, whatever it is about. */
  get own(): T | undefined {
    return this.#saved.find(({ tab }) => tab === this.tab.id)?.value;
  }

  read(about?: string): T | undefined {
    this.#upgrade(about);
    const fitting = this.#saved.filter((saved) => (saved.about ?? about) === about);
    const own = fitting.find(({ tab }) => tab === this.tab.id);
    // A draft that is dated in the future was left before the clock was set back.
    const isEarlier = (at: number): boolean => at < this.tab.openedAt || at > Date.now();
    this.#borrowed = own ? undefined : fitting.findLast(({ at, taken }) => !taken && isEarlier(at));
    return (own ?? this.#borrowed)?.value;
  }

  /** Forgets the draft when given `undefined`. */
  write(value: T | undefined, about?: string): void {
    const borrowed = this.#borrowed;
    const all = this.#saved
      .filter(({ tab }) => tab !== this.tab.id)
      .map((saved) =>
        saved.tab === borrowed?.tab && saved.at === borrowed.at ? { ...saved, taken: true } : saved,
      );
    if (value !== undefined) all.push({ tab: this.tab.id, at: Date.now(), about, value });
    remember(`drafts:${this.key}`, all.length > 0 ? all.slice(-MOST_TABS) : undefined);
  }

  /** The first release stored the bare value, one for all tabs. */
  #upgrade(about?: string): void {
    const bare = recall<T>(`draft:${this.key}`);
    if (bare === undefined) return;
    remember(`draft:${this.key}`, undefined);
    this.write(bare, about);
  }
}
