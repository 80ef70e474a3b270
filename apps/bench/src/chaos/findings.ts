export const PROMISES = {
  kept: 'No acknowledged command is lost',
  uploaded: 'An acknowledged track comes back whole',
  once: 'A resend acts once, and gets the same answer',
  stored: 'Nobody saw an event that is not stored',
  ordered: 'Everybody got their events in order, each once',
  agreed: "Each client's state equals the server's",
  secret: 'No secret leaked',
  posted: 'No result went to Discord twice',
  dice: 'The dice pass their check',
  voted: 'No poll counted a spectator twice',
};

export type Promised = keyof typeof PROMISES;

/** What a run did, and what it found. */
export class Findings {
  readonly counts = new Map<string, number>();
  readonly checked = new Map<Promised, number>();
  readonly broken = new Map<Promised, string[]>();

  count(what: string): void {
    this.counts.set(what, this.countOf(what) + 1);
  }

  countOf(what: string): number {
    return this.counts.get(what) ?? 0;
  }

  check(promise: Promised, holds: boolean, otherwise: () => string): void {
    this.checked.set(promise, (this.checked.get(promise) ?? 0) + 1);
    if (!holds && !this.broken.get(promise)?.push(otherwise())) this.broken.set(promise, [otherwise()]);
  }
}
