import type { Wire } from '../rig/wire';

export const NARRATION =
  'I draw the one card that my grandfather left me, and the whole rooftop holds its breath at the sight';

/** One room under load. A subclass knows its server's protocol. */
export abstract class Table {
  readonly wires: Wire[] = [];
  /** The length of the room's history. */
  events = 0;
  #missing = 0;
  #arrived = (): void => {};

  /** Plays one settled roll. Resolves once every socket has it. */
  abstract act(): Promise<void>;

  /** A new socket in the room, once it has all that its server sends to a newcomer. */
  abstract join(): Promise<Wire>;

  /** The same for a spectator. */
  watch(): Promise<Wire> {
    return this.join();
  }

  /** Whether a frame carries what a command did. */
  protected abstract isNews(frame: Buffer): boolean;

  /** Reads the first socket's news. The others' is only counted. */
  protected read(frame: Buffer): void {
    if (!frame.includes(NARRATION)) throw new Error(`An action came without its narration: ${frame}`);
    this.events++;
  }

  add<Kind extends Wire>(wire: Kind): Kind {
    const first = this.wires.push(wire) === 1;
    // No handler: a broken link ends the run.
    void wire.broken.then();
    wire.onFrame = (frame) => {
      if (!this.isNews(frame)) return;
      if (first) this.read(frame);
      if (--this.#missing === 0) this.#arrived();
    };
    return wire;
  }

  /** Plays until the history is so long, or the time is up. */
  async grow(events: number, seconds = Infinity): Promise<void> {
    const end = performance.now() + seconds * 1000;
    while (this.events < events && performance.now() < end) await this.act();
  }

  /** Resolves when each socket has had one more piece of news. */
  protected everyoneHears(): Promise<void> {
    this.#missing = this.wires.length;
    return new Promise((resolve) => (this.#arrived = resolve));
  }

  async close(): Promise<void> {
    await Promise.all(this.wires.splice(0).map((wire) => wire.close()));
  }
}

export interface Contender {
  name: string;
  /** Node's arguments. */
  server(): Promise<string[]> | string[];
  postgres: boolean;
  /** A room with its players connected, ready for an action. */
  open(url: string): Promise<Table>;
  /** Its rooms have work that comes round every so many actions. */
  cycle?: number;
}
