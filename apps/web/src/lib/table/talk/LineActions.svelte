<!-- @component What a seated reader may do to one line of the log. Pinning and hiding are offered only while it is pointed at. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pin from '@lucide/svelte/icons/pin';
  import PinOff from '@lucide/svelte/icons/pin-off';
  import { m } from '@plot-armor/messages';
  import { hasPublicWords, wordsOf, type TableEvent } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { guardPress } from '$lib/ui/press';
  import Problem from '$lib/ui/Problem.svelte';

  /** `children` are the buttons that a spectator has too. */
  let { event, pointed, children }: { event: TableEvent; pointed: boolean; children?: Snippet } = $props();

  const room = getRoom();
  const sender = new Sender();
  const chat = $derived(event.type === 'chat.sent');
  const pinned = $derived(event.seq in room.view.pins);
  const mayPin = $derived(
    pinned ? room.isHost || room.view.pins[event.seq] === room.you : hasPublicWords(event),
  );
  /** Hiding cannot be taken back, so it takes a second press. */
  let sure = $derived.by(() => (void pointed, false));

  function hide(): void {
    if (sure) void sender.send({ type: 'chat.hide', seq: event.seq });
    guardPress();
    sure = true;
  }
</script>

<div>
  {#if event.type === 'dice.rolled' && event.secret && !event.revealed}
    <Button
      variant="ghost"
      size="sm"
      busy={sender.busy}
      onclick={() => sender.send({ type: 'dice.reveal', seq: event.seq })}
    >
      <Eye size={14} />{m.talk_reveal_roll()}
    </Button>
  {:else if event.type === 'handout.revealed' && event.handout.id in room.view.handouts}
    <Button variant="ghost" size="sm" onclick={() => (room.reading = event.handout.id)}>
      <BookOpen size={14} />{m.gm_read()}
    </Button>
  {/if}
  {#if pointed}
    <span class="floating">
      {#if mayPin}
        <Button
          size="sm"
          busy={sender.busy}
          onclick={() => sender.send({ type: pinned ? 'line.unpin' : 'line.pin', seq: event.seq })}
        >
          {#if pinned}<PinOff size={14} />{m.memory_unpin()}{:else}<Pin size={14} />{m.memory_pin()}{/if}
        </Button>
      {/if}
      {#if room.isHost && (chat || wordsOf(event))}
        <Button variant={sure ? 'danger' : 'secondary'} size="sm" busy={sender.busy} onclick={hide}>
          <EyeOff size={14} />{sure ? m.talk_hide_sure() : chat ? m.talk_hide() : m.talk_hide_words()}
        </Button>
      {/if}
      {@render children?.()}
    </span>
  {/if}
  <Problem text={sender.error} />
</div>

<style>
  div :global(.ghost) {
    min-height: 1.5rem;
    margin-left: -0.6em;
    color: var(--secret);
  }
</style>
