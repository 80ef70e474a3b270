<!-- @component A raised X-card. It stays in sight wherever the page is scrolled to, and over any dialog. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  const room = getRoom();
  const sender = new Sender();
</script>

{#if room.view.xCard}
  <div class="banner row" role="alert">
    <span class="card"><X size={22} strokeWidth={4} /></span>
    <p><b>{m.talk_xcard_raised()}</b> {m.talk_xcard_pause()}</p>
    <Button size="sm" busy={sender.busy} onclick={() => sender.send({ type: 'xcard.clear' })}>
      {m.talk_xcard_clear()}
    </Button>
  </div>
  <Problem text={sender.error} />
{/if}

<style>
  .banner {
    position: sticky;
    z-index: var(--layer-menu);
    top: 0;
    justify-content: flex-end;
    gap: var(--space-1) var(--space-3);
    margin-bottom: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--text);
    color: var(--ink);
    /* An open dialog turns these off for the whole page. */
    pointer-events: auto;

    :global(:focus-visible) {
      outline-color: var(--ink);
    }
  }

  .card {
    display: grid;
    place-items: center;
    width: 1.9rem;
    height: 2.5rem;
    border: 2px solid;
    border-radius: var(--radius);
    rotate: -6deg;
  }

  p {
    flex: 1 1 14rem;
  }
</style>
