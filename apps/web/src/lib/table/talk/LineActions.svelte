<!-- @component What a seated reader may do to one line of the log. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { m } from '@plot-armor/messages';
  import type { PlainEvent } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { event }: { event: PlainEvent } = $props();

  const room = getRoom();
  const sender = new Sender();
  // Hiding cannot be taken back, so it takes a second press.
  let sure = $state(false);
</script>

<div>
  {#if event.type === 'chat.sent' && room.isGm}
    <Button
      variant={sure ? 'danger' : 'secondary'}
      size="sm"
      busy={sender.busy}
      onclick={() => (sure ? sender.send({ type: 'chat.hide', seq: event.seq }) : (sure = true))}
    >
      <EyeOff size={14} />{sure ? m.talk_hide_sure() : m.talk_hide()}
    </Button>
  {:else if event.type === 'dice.rolled' && event.secret && !event.revealed}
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
  <Problem text={sender.error} />
</div>

<style>
  div :global(.ghost) {
    min-height: 1.5rem;
    margin-left: -0.6em;
    color: var(--secret);
  }
</style>
