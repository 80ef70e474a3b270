import type { Change, Fault, TableEvent, Values, View, WireEvent } from '@plot-armor/referee';
import type { StorageAnswer } from './http';

/** A refusal as it travels: its code and values, and its words in the reader's language. */
export interface Problem {
  code: string;
  message: string;
  values?: Values;
  fields?: (Fault & { message: string })[];
}

export interface Handshake {
  roomId: string;
  /** A seat's token, or the watch key. */
  token: string;
  /** The language of error messages. Without it, Accept-Language decides. */
  locale?: string;
  /** A random text that a spectator's browser keeps, so that a reload does not vote twice. */
  browser?: string;
  /** Asks for `gzipped` in place of a large snapshot, and for a `patch` after an undo. */
  compact?: boolean;
}

/** It travels with events as they are on the wire, which the client converts. */
export interface Snapshot<Event = TableEvent> {
  seq: number;
  view: View;
  /** The newest page of the log, oldest first. */
  events: Event[];
  /** The viewer's seat, or null for a spectator. */
  you: string | null;
  /** The version of the pages that this server serves. */
  build: string;
}

/** What an undo did: the changes to the view, which stand in for folding its events. */
export interface ViewPatch {
  seq: number;
  changes: Change[];
  events: WireEvent[];
}

export type Ack = { ok: true; seq: number } | { ok: false; error: Problem };

export interface Presence {
  /** The seats that are connected. */
  seats: string[];
  spectators: number;
}

export const REACTIONS = ['cheer', 'gasp', 'laugh', 'fire', 'heart', 'cry'] as const;
export type Reaction = (typeof REACTIONS)[number];
export type ReactionCounts = Partial<Record<Reaction, number>>;

/** How many spectators have chosen each option of the open poll, and each side of a duel, by its id. */
export type Tallies = Record<string, number[]>;

/** What a spectator may send besides reactions. None of it is answered or stored. */
export interface SpectatorMessages {
  vote: { pollId: string; option: number };
  /** Side 0 is the challenger's. */
  pick: { duelId: string; side: number };
  suggest: { text: string };
}

export const DISCORD_TOPICS = ['duels', 'tournaments', 'recaps', 'turns'] as const;
export type DiscordTopic = (typeof DISCORD_TOPICS)[number];

/** `failing`: the last post did not get through. After `gone` and `needsThread`, no more are tried. */
export const DISCORD_STATUSES = ['ok', 'failing', 'gone', 'needsThread'] as const;
export type DiscordStatus = (typeof DISCORD_STATUSES)[number];

export interface ServerMessages {
  snapshot(snapshot: Snapshot<WireEvent>): void;
  events(events: WireEvent[]): void;
  /** A snapshot's JSON. */
  gzipped(snapshot: ArrayBuffer | Uint8Array): void;
  patch(patch: ViewPatch): void;
  presence(presence: Presence): void;
  reactions(counts: ReactionCounts): void;
  /** On joining if anyone has voted, and then at most once a second. */
  tallies(tallies: Tallies): void;
  /** To the GM or host alone. */
  suggestion(suggestion: SpectatorMessages['suggest']): void;
  /** To seats: on joining if storage is short, and whenever that changes. */
  storage(storage: StorageAnswer): void;
  /** To seats: on joining if the table has a webhook, and whenever that changes. Null once it has none. */
  discord(webhook: { status: DiscordStatus | null }): void;
  /** The key has stopped working. The server closes the socket after it. */
  refused(problem: Problem): void;
}

export interface ClientMessages {
  command(command: unknown, acknowledge: (ack: Ack) => void): void;
  react(reaction: Reaction): void;
  vote(vote: SpectatorMessages['vote']): void;
  pick(pick: SpectatorMessages['pick']): void;
  suggest(suggestion: SpectatorMessages['suggest']): void;
}
