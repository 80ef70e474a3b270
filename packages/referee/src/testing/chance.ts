import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** Seeded choices, from a Lehmer generator. */
export class Chance {
  private state: number;

  constructor(seed: string) {
    this.state = (new DataView(sha256(utf8ToBytes(seed)).buffer).getUint32(0) % 0x7ffffffe) + 1;
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    this.state = (this.state * 48271) % 0x7fffffff;
    return min + Math.floor((this.state / 0x7fffffff) * (max - min + 1));
  }

  percent(likelihood: number): boolean {
    return this.int(1, 100) <= likelihood;
  }

  pick<T>(choices: readonly [T, ...T[]]): T;
  pick<T>(choices: readonly T[]): T | undefined;
  pick<T>(choices: readonly T[]): T | undefined {
    return choices[this.int(0, choices.length - 1)];
  }

  some<T>(choices: readonly T[]): T[] {
    return choices.filter(() => this.percent(50));
  }

  maybe<T>(likelihood: number, value: T): T | undefined {
    return this.percent(likelihood) ? value : undefined;
  }
}
