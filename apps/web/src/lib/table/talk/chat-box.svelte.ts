import { m } from '@plot-armor/messages';
import { inOrder } from '@plot-armor/referee';
import { untrack } from 'svelte';
import { getRoom } from '$lib/room/context';
import { same } from '$lib/room/forms/rows';
import type { Entry, Said } from '$lib/room/unsent.svelte';
import { seated } from '$lib/table/seats/seated';
import { expressionsOf } from '$lib/ui/art/face';
import { Draft } from '$lib/ui/draft.svelte';
import { typedFor } from './said';
import { blankSpeech, commandFor, speechFor, type Speech } from './speech';
import { isForeignCommand, readTyped } from './typed';

export function reasonOf({ problem }: Entry): string | undefined {
  return problem?.fields?.[0]?.message ?? problem?.message;
}

/** What is in the chat box, and whom it is for. Make one while a component starts. */
export class ChatBox {
  readonly #room = getRoom();
  readonly #draft = new Draft(`${this.#room.id}:${this.#room.you}:chat`, blankSpeech);
  error = $state<string>();

  readonly others = $derived(seated(this.#room.view).filter(({ id }) => id !== this.#room.you));
  readonly voices = $derived(
    inOrder(this.#room.view.characters).filter(
      ({ id, hidden, retired }) => this.#room.controls(id) && !hidden && !retired,
    ),
  );
  /** What would be sent now. */
  readonly command = $derived(this.#commandFor(this.speech));

  constructor() {
    // Each roll starts from its own words, never from the secrecy picked for the last.
    $effect(() => {
      if (this.command.type !== 'dice.roll') this.speech.secret = null;
    });
    const refused = $derived(this.#room.unsent.refused.at(-1));
    $effect(() => {
      if (refused) untrack(() => this.#fits(refused.command) && this.takeBack(refused));
    });
  }

  get speech(): Speech {
    return this.#draft.value;
  }

  send(): void {
    const { command, speech } = this;
    if (!speech.text.trim()) return;
    if (command.type === 'chat.send' && command.to?.length === 0) this.error = m.talk_whisper_to_nobody();
    else if (isForeignCommand(speech.text)) this.error = m.talk_foreign_command();
    else {
      [speech.text, this.error] = ['', undefined];
      void this.#room.send(command);
    }
  }

  address(change: Partial<Speech>): void {
    Object.assign(this.speech, change);
    const typed = readTyped(this.speech.text);
    if (change.secret === false && typed.kind === 'roll' && typed.secret)
      this.speech.text = `/r ${typed.notation}`;
  }

  /** Puts a refused line back in the box. What the box held takes its place. */
  takeBack(entry: Entry<Said>): void {
    const { unsent } = this.#room;
    if (this.speech.text.trim()) unsent.setAside(this.command, { code: 'invalid', message: '' });
    const words = { text: typedFor(entry.command) };
    Object.assign(this.speech, this.#fits(entry.command) ? words : speechFor(entry.command));
    this.error = reasonOf(entry);
    unsent.drop(entry);
  }

  /** Whether a line can return unasked: the box is empty, and still set for the same voice and people. */
  #fits({ id, ...said }: Said & { id?: string }): boolean {
    return !this.speech.text && same(said, this.#commandFor({ ...this.speech, text: typedFor(said) }));
  }

  #commandFor(speech: Speech): Said {
    const voice = this.voices.find(({ id }) => id === speech.as);
    const expression = (voice && expressionsOf(voice).find((label) => label === speech.expression)) ?? null;
    const to = this.others.map(({ id }) => id).filter((id) => speech.to.includes(id));
    // With no GM anyone may narrate, but speaks as themselves until they choose to.
    const narrator = this.#room.isGm ? speech.narrator : speech.narrator === true;
    return commandFor({ ...speech, as: voice?.id ?? null, narrator, expression, to }, this.#room.isDirector);
  }
}
