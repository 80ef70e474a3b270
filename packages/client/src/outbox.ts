import type { Ack } from '@plot-armor/protocol';

interface Waiting {
  command: object;
  resolve(ack: Ack): void;
  /** Whether it waits out a rate limit, as one must whose earlier try may have been stored. */
  patient: boolean;
}

/**
 * Commands that have no final answer yet. One is out at a time, so that a resend never lands behind a later
 * command.
 */
export class Outbox {
  readonly #waiting: Waiting[] = [];
  #out = false;

  get size(): number {
    return this.#waiting.length;
  }

  add(command: object, patient = false): Promise<Ack> {
    return new Promise((resolve) => this.#waiting.push({ command, resolve, patient }));
  }

  /** The command to send now, if there is one and none is out. */
  take(): object | undefined {
    if (this.#out || this.#waiting.length === 0) return undefined;
    this.#out = true;
    return this.#waiting[0]?.command;
  }

  /** Settles the command that is out, or keeps it for another try and gives false. No `ack`: no answer came. */
  settle(ack: Ack | undefined): boolean {
    this.#out = false;
    const first = this.#waiting[0];
    if (!first) return true;
    const code = ack?.ok === false ? ack.error.code : undefined;
    if (!ack || code === 'unavailable' || (code === 'rate_limited' && first.patient)) {
      first.patient = true;
      return false;
    }
    this.#waiting.shift()?.resolve(ack);
    return true;
  }

  abandon(ack: Ack): void {
    for (const { resolve } of this.#waiting.splice(0)) resolve(ack);
  }
}
