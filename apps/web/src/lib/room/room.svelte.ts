import type { Connection, NewCommand, RoomKey, TableState } from '@plot-armor/client';
import type { Ack, Presence } from '@plot-armor/protocol';
import {
  controls,
  inOrder,
  isDirector,
  isGm,
  isHost,
  ownerOf,
  type Character,
  type View,
} from '@plot-armor/referee';
import type { Sent } from '$lib/ui/draft.svelte';
import { api } from './api';
import { Feed } from './feed.svelte';
import { Log } from './log.svelte';
import { pictureAddress } from './pictures.svelte';
import { Unsent } from './unsent.svelte';

export type Link = Pick<Connection, 'state' | 'on' | 'send' | 'react' | 'tell'>;

/** One viewer's live table. Its view and log are paced by its feed. */
export class Room {
  readonly feed = new Feed();
  readonly log = new Log(
    (before, limit) => api.log(this.key, { before, limit, as: this.as }),
    (after, limit) => api.log(this.key, { after, limit, as: this.as }),
  );
  readonly unsent: Unsent;
  /** The connection's own state, whose view runs ahead of the screen while a die tumbles. */
  link: TableState;
  /** Whether the first snapshot has come. */
  ready = $state(false);
  /** The handout that is open. */
  reading = $state<string | null>(null);
  /** The seat, or `spectator`, as whom the GM is seeing the table. */
  seeingAs = $state<string | null>(null);

  /** The characters that this seat owns, oldest first. The GM owns the NPCs. */
  readonly mine: Character[] = $derived(
    inOrder(this.view.characters).filter(({ id }) => ownerOf(this.view, id) === this.you),
  );

  /** `as` is the seat, or `spectator`, whose log a GM's key reads. */
  constructor(
    readonly key: RoomKey,
    readonly connection: Link,
    readonly as?: string,
  ) {
    this.unsent = new Unsent(connection, () => this.feed.still());
    this.link = $state.raw(this.connection.state);
    this.connection.on('state', (state) => (this.link = state));
    this.connection.on('event', (event) => this.feed.push(event));
    this.connection.on('snapshot', ({ view, events, you }) => {
      this.feed.reset(view, events, you);
      void this.log.resume(events);
      if (you && !as) this.unsent.resume(this.id, you);
      this.ready = true;
    });
    this.feed.on((event) => {
      this.log.add(event);
      if ('by' in event && event.by === this.you) this.unsent.arrived(event);
    });
  }

  get id(): string {
    return this.key.roomId;
  }

  get view(): View {
    return this.feed.view;
  }

  /** This viewer's seat, or null for a spectator. */
  get you(): string | null {
    return this.link.you;
  }

  get isGm(): boolean {
    return isGm(this.view, this.you);
  }

  get isHost(): boolean {
    return isHost(this.view, this.you);
  }

  get isDirector(): boolean {
    return isDirector(this.view, this.you);
  }

  get presence(): Presence {
    return this.link.presence;
  }

  /** Whether this viewer may act for a character: its owner and the GM may. */
  controls(characterId: string): boolean {
    return controls(this.view, this.you, characterId);
  }

  picture(pictureId: string | null | undefined): string | null {
    return pictureAddress(this.id, pictureId);
  }

  /** Resolves once the command's events are on screen. */
  send(command: NewCommand, drafts?: Sent[]): Promise<Ack & { id: string }> {
    // Whoever acts wants to see what comes of it, unless they are hiding or pinning old lines.
    if (!['chat.hide', 'line.pin', 'line.unpin'].includes(command.type)) this.log.follow();
    return this.unsent.send(command, drafts);
  }
}
