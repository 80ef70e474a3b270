import type { NewCommand } from '@plot-armor/client';
import { getRoom } from '../context';
import { Sender } from '../sender.svelte';
import { Draft } from '$lib/ui/draft.svelte';
import { applyEdits, changesOf, valueAt, withEdit, type Edits } from './edits';

/**
 * Someone's edits over a live value, kept in this browser until they are accepted. The value is shaped like the
 * command that carries it, so one path names a field and its fault. Make one while a component starts.
 */
export class Form<T = unknown> extends Sender {
  readonly key: string;
  /** True while a picture is on its way. */
  uploading = $state<boolean>();
  readonly #draft: Draft<Edits>;
  readonly #base: () => T;
  #mended = $state.raw<string[]>([]);

  /** `about` names what the edits are typed for, as a draft's does. */
  constructor(key: string, base: () => T, about?: () => string | number | null | undefined) {
    super();
    const room = getRoom();
    this.key = key;
    this.#base = base;
    this.#draft = new Draft(`${room.id}:${room.you}:${key}`, {}, about);
  }

  get value(): T {
    return applyEdits(this.#base(), this.#draft.value);
  }

  get changes(): object {
    return changesOf(this.#base(), this.#draft.value);
  }

  get dirty(): boolean {
    return this.#draft.dirty;
  }

  get<Value>(path: string): Value {
    return valueAt(this.value, path) as Value;
  }

  set(path: string, value: unknown): void {
    this.#draft.value = withEdit(this.#base(), this.#draft.value, path, value);
    if (this.problem) this.#mended = [...this.#mended, path];
  }

  clear(): void {
    this.#draft.clear();
    this.problem = null;
  }

  /** A fault goes away once its field is changed. */
  override fault(path: string): string | undefined {
    return this.#mended.some((mended) => `${path}.`.startsWith(`${mended}.`)) ? undefined : super.fault(path);
  }

  /** Gives the command's id, or null after a refusal, which keeps every edit. */
  async submit(command: NewCommand): Promise<string | null> {
    if (this.uploading) return null;
    const sent = JSON.stringify(this.#draft.value);
    this.#mended = [];
    const id = await this.send(command, this.#draft);
    // What was typed while the command was out has not been saved.
    if (id && JSON.stringify(this.#draft.value) === sent) this.clear();
    return id;
  }
}
