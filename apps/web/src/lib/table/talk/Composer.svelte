<!-- @component The chat box, under the log. It always says who will hear what is in it. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { m } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { seated } from '$lib/table/seats/seated';
  import Button from '$lib/ui/Button.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import Addressing from './Addressing.svelte';
  import { blankSpeech, commandFor, hearersOf, type Speech } from './speech';
  import { isForeignCommand, readTyped } from './typed';

  const room = getRoom();
  const sender = new Sender();
  const draft = new Draft(`${room.id}:${room.you}:chat`, blankSpeech);
  const speech = $derived(draft.value);
  let form: HTMLFormElement;

  const others = $derived(seated(room.view).filter(({ id }) => id !== room.you));
  const voices = $derived(
    inOrder(room.view.characters).filter(
      ({ id, hidden, retired }) => room.controls(id) && !hidden && !retired,
    ),
  );
  const as = $derived(voices.find(({ id }) => id === speech.as)?.id ?? null);
  const to = $derived(others.map(({ id }) => id).filter((id) => speech.to.includes(id)));
  const command = $derived(commandFor({ ...speech, as, to }));
  const quiet = $derived(command.type === 'dice.roll' ? command.secret : speech.channel !== 'all');
  const unaddressed = $derived(command.type === 'chat.send' && command.to?.length === 0);

  async function send(): Promise<void> {
    const { text } = speech;
    if (!text.trim()) return;
    if (unaddressed) return refuse(m.talk_whisper_to_nobody());
    if (isForeignCommand(text)) return refuse(m.talk_foreign_command());
    if (!(await sender.send(command))) return;
    // Whatever was typed while the message was on its way stays.
    if (speech.text.startsWith(text)) speech.text = speech.text.slice(text.length);
  }

  function refuse(message: string): void {
    sender.problem = { code: 'invalid', message };
  }

  // Each roll starts from its own words, never from the secrecy picked for the last.
  $effect(() => {
    if (command.type !== 'dice.roll') speech.secret = null;
  });

  function address(change: Partial<Speech>): void {
    Object.assign(speech, change);
    const typed = readTyped(speech.text);
    if (change.secret === false && typed.kind === 'roll' && typed.secret)
      speech.text = `/r ${typed.notation}`;
  }

  function startRoll(): void {
    if (readTyped(speech.text).kind !== 'roll') speech.text = `/r 2d6 ${speech.text}`;
    form.querySelector('textarea')?.focus();
  }
</script>

<form
  class={['stack', { quiet }]}
  bind:this={form}
  oninput={() => (sender.problem = null)}
  onsubmit={(event) => (event.preventDefault(), send())}
>
  <Addressing {command} {voices} {others} onchange={address} />
  <TextArea
    label={m.talk_message()}
    hideLabel
    name="chat"
    rows={1}
    placeholder={m.talk_placeholder()}
    enterkeyhint="send"
    error={sender.fault('text') ?? sender.fault('notation') ?? sender.error}
    onenter={send}
    bind:value={speech.text}
  />
  <div class="foot">
    <p aria-live="polite">{hearersOf(command, room.view, room.you)}</p>
    <Button variant="ghost" size="sm" label={m.talk_roll()} onclick={startRoll}><Dices size={18} /></Button>
    <Button type="submit" size="sm" label={m.talk_send()} busy={sender.busy}>
      <SendHorizontal size={16} />
    </Button>
  </div>
</form>

<style>
  form {
    --gap: var(--space-1);
    flex: none;
    padding: var(--space-2);
    border-top: 1px solid var(--line);
    color: var(--text);
  }

  .quiet {
    --accent: var(--secret);
    border-color: var(--secret);
    background: color-mix(in srgb, var(--secret) 12%, transparent);

    p {
      color: var(--secret);
    }
  }

  .foot {
    display: flex;
    align-items: center;
  }

  p {
    flex: 1;
    color: var(--muted);
    font-size: 0.8125rem;
    line-height: 1.15;
  }
</style>
