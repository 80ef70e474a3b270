<!-- @component The chat box, under the log. It always says who will hear what is in it. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import Addressing from './Addressing.svelte';
  import { hearersOf } from './said';
  import { ChatBox } from './chat-box.svelte';
  import NarrationPrompt from './NarrationPrompt.svelte';
  import Refused from './Refused.svelte';

  const room = getRoom();
  const box = new ChatBox();
  const { speech, command, voices, others } = $derived(box);
  const quiet = $derived(command.type === 'dice.roll' ? command.secret : speech.channel !== 'all');
  let form: HTMLFormElement;

  const focus = (): void => form.querySelector('textarea')?.focus();

  function startRoll(): void {
    if (command.type !== 'dice.roll') speech.text = `/r 2d6 ${speech.text}`;
    focus();
  }
</script>

<Refused onedit={(entry) => (box.takeBack(entry), focus())} />
{#if room.isDirector}<NarrationPrompt />{/if}
<form
  class={['stack', { quiet }]}
  bind:this={form}
  oninput={() => (box.error = undefined)}
  onsubmit={(event) => (event.preventDefault(), box.send())}
>
  <Addressing {command} {voices} {others} onchange={(change) => box.address(change)} />
  <TextArea
    label={m.talk_message()}
    hideLabel
    name="chat"
    rows={1}
    placeholder={m.talk_placeholder()}
    enterkeyhint="send"
    error={box.error}
    onenter={() => box.send()}
    bind:value={speech.text}
  />
  <div class="foot">
    <p aria-live="polite">{hearersOf(command, room.view, room.you)}</p>
    <Button variant="ghost" size="sm" label={m.talk_roll()} onclick={startRoll}><Dices size={18} /></Button>
    <Button type="submit" size="sm" label={m.talk_send()}>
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
