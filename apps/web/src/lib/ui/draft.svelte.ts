import { untrack } from 'svelte';
import { DraftSlot } from './draft-slot';
import { thisTab } from './tab';

/** What a dialog needs of a draft or a form, to discard it. */
export interface Discardable {
  readonly dirty: boolean;
  clear(): void;
}

/** A draft as it was when a command was made from it. */
export interface Sent {
  key: string;
  json: string;
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it.
const onScreen = new Set<Draft<unknown>>();

/**
 * What someone is typing, kept in this browser until it is cleared, apart for each tab. Make one while a component
 * starts. The value is plain JSON, and may be changed in place.
 */
export class Draft<T> implements Discardable {
  value: T;
  readonly #key: string;
  readonly #slot: DraftSlot<T>;
  readonly #blank: string;
  #about?: string;
  #stored = '';

  /** `about` names what it is typed for, such as a duel's id. For anything else, the draft is blank. */
  constructor(key: string, blank: T, about?: () => string | number | null | undefined) {
    const subject = (): string | undefined => about && String(about());
    this.#key = key;
    this.#slot = new DraftSlot(key, thisTab);
    this.#blank = JSON.stringify(blank);
    this.value = $state(this.#open(untrack(subject)));
    $effect.pre(() => {
      const now = subject();
      if (now !== this.#about) this.value = this.#open(now);
    });
    $effect(() => this.#store());
    $effect(() => {
      onScreen.add(this);
      return () => onScreen.delete(this);
    });
  }

  /** Clears a draft whose command was accepted after a reload, unless it has been changed since. */
  static spend({ key, json }: Sent): void {
    for (const draft of onScreen) if (draft.#key === key && draft.sent.json === json) draft.clear();
    const slot = new DraftSlot(key, thisTab);
    if (JSON.stringify(slot.own) === json) slot.write(undefined);
  }

  get sent(): Sent {
    return { key: this.#key, json: JSON.stringify(this.value) };
  }

  get dirty(): boolean {
    return JSON.stringify(this.value) !== this.#blank;
  }

  /** Also works once the component has gone, as it often has by the time its command is acknowledged. */
  clear(): void {
    this.value = this.#fresh();
    this.#stored = this.#blank;
    this.#slot.write(undefined);
  }

  #open(about: string | undefined): T {
    const [saved, fresh] = [this.#slot.read(about), this.#fresh()];
    // A draft from before a form gained a field still opens.
    const value = isRecord(fresh) ? { ...fresh, ...saved } : (saved ?? fresh);
    this.#about = about;
    this.#stored = JSON.stringify(value);
    return value;
  }

  #store(): void {
    const json = JSON.stringify(this.value);
    if (json !== this.#stored) this.#slot.write(this.dirty ? this.value : undefined, this.#about);
    this.#stored = json;
  }

  #fresh(): T {
    return JSON.parse(this.#blank) as T;
  }
}

function isRecord(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
