import { createHash } from 'node:crypto';
import { Connection } from '@plot-armor/client';
import type { TableEvent } from '@plot-armor/referee';
import type { Findings } from './findings';
import { type Secrets, SUSPECT } from './secrets';

/** From one snapshot to the next. */
export interface Session {
  from: number;
  seqs: number[];
}

function sorted(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function fingerprint(value: unknown): string {
  return createHash('sha1').update(JSON.stringify(value, sorted)).digest('base64');
}

/** Old lines are marked as they are struck or blanked, and they are the same events still. */
export function fingerprintOf({ struck, blanked, ...event }: TableEvent): string {
  return fingerprint(event);
}

/** A real client, and a record of all that it was ever sent. */
export class Witness {
  readonly connection: Connection;
  readonly sessions: Session[] = [];
  /** Every version of each event. */
  readonly events = new Map<number, Set<string>>();
  /** Each snapshot's view, and the view as folded by the end of its session, which the next snapshot would mend. */
  readonly views: { seq: number; fingerprint: string }[] = [];
  /** The words that were not meant for it, with the seq at which it first had each. */
  readonly overheard = new Map<string, number>();
  lastRoll?: number;
  /** The text of each event as it last came. Every snapshot brings a page of them again. */
  readonly #texts = new Map<number, string>();
  #folded?: [seq: number, view: unknown];

  constructor(
    readonly url: string,
    readonly key: { roomId: string; token: string; seatId: string | null },
    readonly secrets: Secrets,
    readonly findings: Findings,
  ) {
    this.connection = new Connection({ url, ...key, browser: key.seatId ?? 'the spectator' });
    this.connection.on('suggestion', (text) => this.overhear(this.connection.state.seq, text));
    this.connection.on('snapshot', ({ seq, view, events }) => {
      this.noteFolded();
      this.sessions.push({ from: seq, seqs: [] });
      this.views.push({ seq, fingerprint: fingerprint(view) });
      this.overhear(seq, view);
      for (const event of events) this.see(event);
    });
    this.connection.on('event', (event, view) => {
      this.sessions.at(-1)!.seqs.push(event.seq);
      if (event.type === 'roll.made') this.lastRoll = event.seq;
      if (!key.seatId && event.type === 'poll.closed' && event.counts.some(Boolean))
        findings.count('Polls that counted a vote');
      this.#folded = [event.seq, view];
      this.see(event);
    });
  }

  see(event: TableEvent): void {
    const text = JSON.stringify(event);
    if (this.#texts.get(event.seq) === text) return;
    this.#texts.set(event.seq, text);
    const versions = this.events.get(event.seq) ?? new Set();
    this.events.set(event.seq, versions.add(fingerprintOf(event)));
    this.overhear(event.seq, event);
  }

  overhear(seq: number, message: unknown): void {
    for (const word of JSON.stringify(message).match(SUSPECT) ?? []) {
      const kind = this.secrets.meantFor(word, this.key.seatId);
      if (kind) this.findings.count(`Deliveries of a ${kind}`);
      else this.overheard.set(word, Math.min(seq, this.overheard.get(word) ?? seq));
    }
  }

  noteFolded(): void {
    if (this.#folded) this.views.push({ seq: this.#folded[0], fingerprint: fingerprint(this.#folded[1]) });
    this.#folded = undefined;
  }
}
