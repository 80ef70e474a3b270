import type { LogLine } from '@plot-armor/messages';
import { LIMITS } from '@plot-armor/protocol';
import type { TableEvent } from '@plot-armor/referee';
import { api } from '$lib/room/api';
import type { LogAccess } from '$lib/room/read-events';
import { Task } from '$lib/room/task.svelte';

/** How many characters of a long line are shown on each side of the words that were found. */
const AROUND = { before: 40, after: 100 };

/** What one search has found so far, newest first. */
export class Hits extends Task {
  events = $state.raw<TableEvent[]>([]);
  /** Whether the whole log has been searched. */
  complete = $state(false);
  #before?: number;

  /** The server also finds words that have no line in the log, such as notes. `isLine` leaves those out. */
  constructor(
    private readonly access: LogAccess,
    readonly words: string,
    private readonly isLine: (event: TableEvent) => boolean,
  ) {
    super();
  }

  /** Goes further back, until it has found another line or reached the start. */
  async more(): Promise<void> {
    const { key, as } = this.access;
    const page = await this.run(() => api.search(key, { q: this.words, before: this.#before, as }));
    if (!page) return;
    const lines = page.events.filter(this.isLine);
    this.#before = page.events.at(-1)?.seq;
    this.complete = page.events.length < LIMITS.searchPage;
    this.events = [...this.events, ...lines];
    if (lines.length === 0 && !this.complete) await this.more();
  }
}

/** The part of a line around the words. A line that does not show them, such as a handout's, is given from its start. */
export function excerptOf(
  { text, quote }: Pick<LogLine, 'text' | 'quote'>,
  words: string,
): { before: string; found: string; after: string } {
  const whole = quote ? `${text} ${quote}` : text;
  const pattern = words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/['’]/g, "['’]");
  const match = new RegExp(pattern, 'i').exec(whole);
  const [start, found] = [match?.index ?? 0, match?.[0] ?? ''];
  const [before, after] = [[...whole.slice(0, start)], [...whole.slice(start + found.length)]];
  return {
    before: (before.length > AROUND.before ? '…' : '') + before.slice(-AROUND.before).join(''),
    found,
    after: after.slice(0, AROUND.after).join('') + (after.length > AROUND.after ? '…' : ''),
  };
}
