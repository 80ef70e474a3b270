import { type Entry } from '@plot-armor/referee';
import { GAMES } from '../games';

export const SECRET_KINDS = [
  'whisper',
  'table talk',
  'secret roll',
  'note',
  'note on a character',
  'note on the run sheet',
  'line of an NPC',
  'suggestion',
  "spectator's suggestion",
  'suggested card',
  'handout',
  'card',
  'sealed stake',
] as const;
export type SecretKind = (typeof SECRET_KINDS)[number];

/** A planted word, or anything as long as a token, a hash or a key. */
export const SUSPECT = /hush\d+x|[0-9a-f]{40,}/g;

const REVEALING = new Set([
  'stakes.revealed',
  'line.spoken',
  'dice.committed',
  'dice.published',
  ...GAMES.flatMap(({ reveals = [] }) => reveals),
]);

/** Who may know what in one room, by the bots' own reckoning and not by the referee's filter. */
export class Secrets {
  readonly #planted = new Map<string, { kind: SecretKind; seats: string[] }>();

  /** A word to put in a command, which only these seats may ever be sent. */
  plant(kind: SecretKind, seats: string[]): string {
    const word = `hush${this.#planted.size}x`;
    this.#planted.set(word, { kind, seats });
    return word;
  }

  /** What kind of secret this is, if it was meant for that seat. */
  meantFor(word: string, seatId: string | null): SecretKind | undefined {
    const planted = this.#planted.get(word);
    return seatId && planted?.seats.includes(seatId) ? planted.kind : undefined;
  }
}

/** The seq from which each word is anybody's to know. */
export function revealedIn(entries: Entry[]): Map<string, number> {
  const reveals = entries.filter(({ event }) => REVEALING.has(event.type)).reverse();
  return new Map(
    reveals.flatMap(({ event }) =>
      (JSON.stringify(event).match(SUSPECT) ?? []).map((word) => [word, event.seq]),
    ),
  );
}
