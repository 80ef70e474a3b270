import type { Presence } from '@plot-armor/protocol';
import type { Bus } from '../cluster/bus';
import type { Crowds } from './crowds';
import { oncePerSecond } from '../rates';

/** Longer than two of the bus's repeats, so that it only catches a lost note. */
const EXPIRY_MS = 75_000;

/** Who is in each room, on all nodes together. */
export class Presences {
  readonly #crowds: Crowds;
  /** By room, then by node. */
  readonly #elsewhere = new Map<string, Map<string, Presence & { at: number }>>();
  readonly #share: (roomId: string) => void;
  readonly #show: (roomId: string) => void;

  constructor(bus: Bus, crowds: Crowds) {
    this.#crowds = crowds;
    const share = (roomId: string): void => bus.post('present', { roomId, ...this.#here(roomId) });
    this.#share = oncePerSecond(share);
    this.#show = oncePerSecond((roomId) => crowds.tell(roomId, 'presence', this.of(roomId)));

    bus.on('present', ({ roomId, seats, spectators }, node) => {
      const empty = seats.length === 0 && spectators === 0;
      this.#note(roomId, node, empty ? undefined : { seats, spectators });
    });
    bus.on('lost', (lost) => this.#forget((node) => node === lost));
    bus.on('repeat', () => {
      for (const roomId of crowds.roomIds()) share(roomId);
      this.#forget((_, at) => performance.now() - at > EXPIRY_MS);
    });
  }

  of(roomId: string): Presence {
    const parts = [this.#here(roomId), ...(this.#elsewhere.get(roomId)?.values() ?? [])];
    return {
      seats: [...new Set(parts.flatMap(({ seats }) => seats))].sort(),
      spectators: parts.reduce((sum, { spectators }) => sum + spectators, 0),
    };
  }

  /** Somebody came or left on this node. */
  changed(roomId: string): void {
    this.#share(roomId);
    this.#show(roomId);
  }

  #here(roomId: string): Presence {
    const crowd = this.#crowds.of(roomId);
    return {
      seats: [...crowd.keys()].filter((place) => place !== null),
      spectators: crowd.get(null)?.size ?? 0,
    };
  }

  #note(roomId: string, node: string, presence: Presence | undefined): void {
    const before = JSON.stringify(this.of(roomId));
    const nodes = this.#elsewhere.get(roomId) ?? new Map<string, Presence & { at: number }>();
    if (presence) nodes.set(node, { ...presence, at: performance.now() });
    else nodes.delete(node);
    if (nodes.size > 0) this.#elsewhere.set(roomId, nodes);
    else this.#elsewhere.delete(roomId);
    if (this.#crowds.of(roomId).size > 0 && JSON.stringify(this.of(roomId)) !== before) this.#show(roomId);
  }

  #forget(isStale: (node: string, at: number) => boolean): void {
    for (const [roomId, nodes] of this.#elsewhere) {
      for (const [node, { at }] of nodes) if (isStale(node, at)) this.#note(roomId, node, undefined);
    }
  }
}
