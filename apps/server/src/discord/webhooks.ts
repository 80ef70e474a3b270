import type { DiscordStatus } from '@plot-armor/protocol';
import { createNanoEvents } from 'nanoevents';
import type { Bus } from '../cluster/bus';
import type { DiscordStore, Webhook } from '../store/discord-store';

export function isAlive(status: DiscordStatus | undefined): boolean {
  return status === 'ok' || status === 'failing';
}

/** Which rooms have a webhook and how each fares, kept on every node so that the other rooms cost no query. */
export class Webhooks {
  readonly events = createNanoEvents<{ changed(roomId: string): void }>();
  readonly #store: DiscordStore;
  readonly #bus: Bus;
  readonly #statuses = new Map<string, DiscordStatus>();
  /** Counts changes, so that a list that was read before one does not undo it. */
  #version = 0;

  constructor(store: DiscordStore, bus: Bus) {
    this.#store = store;
    this.#bus = bus;
    bus.on('webhook', ({ roomId, status }) => this.#note(roomId, status ?? undefined));
  }

  statusOf(roomId: string): DiscordStatus | undefined {
    return this.#statuses.get(roomId);
  }

  /** At the start, and to cover for lost notes. */
  async refresh(): Promise<void> {
    const version = this.#version;
    const stored = await this.#store.statuses();
    if (version !== this.#version) return;
    for (const id of new Set([...this.#statuses.keys(), ...stored.keys()])) this.#note(id, stored.get(id));
  }

  async save(webhook: Webhook): Promise<void> {
    await this.#store.save(webhook);
    this.#announce(webhook.roomId, webhook.status);
  }

  async remove(roomId: string): Promise<void> {
    await this.#store.remove(roomId);
    this.#announce(roomId, undefined);
  }

  async setStatus(webhook: Webhook, status: DiscordStatus): Promise<void> {
    await this.#store.setStatus(webhook, status);
    this.#announce(webhook.roomId, (await this.#store.webhook(webhook.roomId))?.status);
  }

  #announce(roomId: string, status: DiscordStatus | undefined): void {
    this.#note(roomId, status);
    this.#bus.post('webhook', { roomId, status: status ?? null });
  }

  #note(roomId: string, status: DiscordStatus | undefined): void {
    if (status === this.statusOf(roomId)) return;
    this.#version++;
    if (status) this.#statuses.set(roomId, status);
    else this.#statuses.delete(roomId);
    this.events.emit('changed', roomId);
  }
}
