import { recall, remember } from './storage';

/**
 * What someone is typing, kept in this browser until it is cleared. Make one while a component starts.
 * The value is plain JSON, and may be changed in place.
 */
export class Draft<T> {
  value: T;
  readonly #key: string;
  readonly #blank: string;

  constructor(key: string, blank: T) {
    this.#key = `draft:${key}`;
    this.#blank = JSON.stringify(blank);
    const saved = recall<T>(this.#key);
    // A draft from before a form gained a field still opens.
    const merged = isRecord(blank) ? { ...this.#fresh(), ...saved } : (saved ?? this.#fresh());
    this.value = $state(merged);
    $effect(() => remember(this.#key, this.dirty ? this.value : undefined));
  }

  get dirty(): boolean {
    return JSON.stringify(this.value) !== this.#blank;
  }

  /** Also works once the component has gone, as it often has by the time its command is acknowledged. */
  clear(): void {
    this.value = this.#fresh();
    remember(this.#key, undefined);
  }

  #fresh(): T {
    return JSON.parse(this.#blank) as T;
  }
}

function isRecord(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
