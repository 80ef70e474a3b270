import { m } from '@plot-armor/messages';
import { inOrder, mayNarrate } from '@plot-armor/referee';
import { createContext, untrack } from 'svelte';
import { getRoom } from '$lib/room/context';
import { same } from '$lib/room/forms/rows';
import type { Entry, Said } from '$lib/room/unsent.svelte';
import { seated } from '$lib/table/seats/seated';
import { expressionsOf } from '$lib/ui/art/face';
import { Draft } from '$lib/ui/draft.svelte';
import {
  blankSpeech,
  commandFor,
  isForeignCommand,
  NARRATOR,
  readTyped,
  SELF,
  speechFor,
  typedFor,
  type Channel,
  type Speech,
} from './speech';

export function reasonOf({ problem }: Entry): string | undefined {
  return problem?.fields?.[0]?.message ?? problem?.message;
}

/** The one box through which a seat says everything. Make one while a component starts. */
export class TalkBox {
  readonly #room = getRoom();
  /** `usual` is the usual voice as the box last followed it. */
  readonly #draft = new Draft(`${this.#room.id}:${this.#room.you}:chat`, { ...blankSpeech, usual: '' });
  error = $state<string>();
  field?: HTMLElement;
  /** The name of the card that is picked for the coming move, which fills a line's blank. */
  card = $state<string>();

  readonly others = $derived(seated(this.#room.view).filter(({ id }) => id !== this.#room.you));
  /** The characters that this seat may speak as. */
  readonly characters = $derived(
    inOrder(this.#room.view.characters).filter(
      ({ id, hidden, retired }) => this.#room.controls(id) && !hidden && !retired,
    ),
  );
  /** The character who speaks, unless it is the Narrator or the person themselves. */
  readonly speaker = $derived(this.characters.find(({ id }) => id === this.speech.voice));
  /** What would be sent now. */
  readonly command = $derived(this.#commandFor(this.speech));

  /** `usual` gives the voice that play calls for now, such as the character whose turn it is. */
  constructor(private readonly usual: () => string) {
    // The voice follows play, but never changes under words that are being typed or in a private talk.
    $effect.pre(() => {
      const { text, channel, usual: followed } = this.#draft.value;
      if (!text && channel === 'all' && followed !== usual()) this.speakAs(usual());
    });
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

  get voice(): string {
    return this.#allowed(this.speech.voice);
  }

  /** Whether the box holds what no game roll may send: table talk, a whisper, or a command after a slash. */
  get holdsBack(): boolean {
    const { text, channel } = this.speech;
    return (
      text.trim() !== '' && (channel !== 'all' || this.command.type !== 'chat.send' || isForeignCommand(text))
    );
  }

  send(): void {
    const { command, speech } = this;
    if (!speech.text.trim()) return;
    if (command.type === 'chat.send' && command.to?.length === 0) this.error = m.talk_whisper_to_nobody();
    else if (isForeignCommand(speech.text)) this.error = m.talk_foreign_command();
    else {
      this.#empty();
      void this.#room.send(command);
    }
  }

  /** Gives a character's public line to its move. A public line in another voice is said first, in that voice. */
  takeWords(characterId: string): string | undefined {
    if (this.holdsBack) return undefined;
    if (this.voice !== characterId) return void this.send();
    const words = this.speech.text.trim();
    this.#empty();
    return words || undefined;
  }

  speakAs(voice: string): void {
    if (voice !== this.speech.voice) this.speech.expression = null;
    Object.assign(this.#draft.value, { voice, usual: this.usual() });
  }

  /** A private talk starts out of character, and the usual voice is back when it ends. */
  talkTo(channel: Channel, to: string[] = []): void {
    if ((channel === 'all') !== (this.speech.channel === 'all'))
      this.speakAs(channel === 'all' ? this.usual() : SELF);
    Object.assign(this.speech, { channel, to });
  }

  rollInSecret(secret: boolean): void {
    const typed = readTyped(this.speech.text);
    if (!secret && typed.kind === 'roll' && typed.secret) this.speech.text = `/r ${typed.notation}`;
    this.speech.secret = secret;
  }

  /** Puts a refused line back in the box. What the box held takes its place. */
  takeBack(entry: Entry<Said>): void {
    const { unsent } = this.#room;
    if (this.speech.text.trim()) unsent.setAside(this.command);
    const words = { text: typedFor(entry.command) };
    Object.assign(this.speech, this.#fits(entry.command) ? words : speechFor(entry.command));
    this.error = reasonOf(entry);
    unsent.drop(entry);
  }

  #empty(): void {
    [this.speech.text, this.error] = ['', undefined];
  }

  /** Whether a line can return unasked: the box is empty, and still set for the same voice and people. */
  #fits({ id, ...said }: Said & { id?: string }): boolean {
    const { text = '', expression = null } = speechFor(said);
    return !this.speech.text && same(said, this.#commandFor({ ...this.speech, text, expression }));
  }

  /** A voice that this seat has lost, as by an undo, gives way to its own. */
  #allowed(voice: string): string {
    const allowed =
      voice === NARRATOR
        ? mayNarrate(this.#room.view, this.#room.you)
        : this.characters.some(({ id }) => id === voice);
    return allowed ? voice : SELF;
  }

  #commandFor(speech: Speech): Said {
    const labels = this.speaker ? expressionsOf(this.speaker) : [];
    const expression = labels.find((label) => label === speech.expression) ?? null;
    const to = this.others.map(({ id }) => id).filter((id) => speech.to.includes(id));
    return commandFor({ ...speech, voice: this.#allowed(speech.voice), expression, to });
  }
}

export const [getBox, setBox] = createContext<TalkBox>();
