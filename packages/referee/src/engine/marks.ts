import type { Marks } from '../events';

/** What has since happened to an old line. */
export type Mark = 'hidden' | 'blanked' | 'struck' | 'revealed';

/** By page, then by `seq`. A new mark copies one page and the list of pages, not every mark of the room. */
export type LineMarks = Record<number, Record<number, Mark[]>>;

const PAGE = 512;
const NONE: Mark[] = [];

export function marksOf(lines: LineMarks, seq: number): Mark[] {
  return lines[Math.floor(seq / PAGE)]?.[seq % PAGE] ?? NONE;
}

/** The `seq` of every line that has the mark. */
export function linesMarked(lines: LineMarks, mark: Mark): number[] {
  return Object.entries(lines).flatMap(([page, marked]) =>
    Object.entries(marked).flatMap(([at, marks]) =>
      marks.includes(mark) ? Number(page) * PAGE + Number(at) : [],
    ),
  );
}

export function withMark(lines: LineMarks, seqs: number[], mark: Mark): LineMarks {
  const next = { ...lines };
  for (const seq of seqs) {
    const page = Math.floor(seq / PAGE);
    if (next[page] === lines[page]) next[page] = { ...lines[page] };
    next[page]![seq % PAGE] = [...new Set([...marksOf(next, seq), mark])];
  }
  return next;
}

/** An event as it was stored, for a reducer that keeps it: marks differ with the moment at which it is read. */
export function unmarked<Event extends Marks>(event: Event): Event {
  if (!event.struck && !event.imported && !event.blanked) return event;
  const { struck, imported, blanked, ...stored } = event;
  return stored as Event;
}
