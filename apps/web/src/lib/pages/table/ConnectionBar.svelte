<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  const room = getRoom();
  const { status, sending, outdated } = $derived(room.link);
</script>

<div role="status">
  {#if status !== 'online'}
    <p class="down">
      <WifiOff size={18} />
      {status === 'unavailable' ? m.table_unavailable() : m.table_offline()}
      {#if sending > 0}{m.table_will_send()}{/if}
    </p>
  {:else if room.unsent.problem}
    <p>
      {m.talk_redo_refused({ reason: room.unsent.problem.message })}
      <Button size="sm" onclick={() => (room.unsent.problem = null)}>{m.common_close()}</Button>
    </p>
  {:else if outdated}
    <p>
      {m.table_outdated()}
      <Button size="sm" variant="gold" onclick={() => location.reload()}>{m.table_reload()}</Button>
    </p>
  {/if}
  {#if room.isHost && room.link.discord}<Lazy
      load={() => import('$lib/table/discord/DiscordNotice.svelte')}
    />{/if}
</div>
{#if room.isHost && !room.as}<Lazy load={() => import('./HostNotices.svelte')} />{/if}

<style>
  div {
    position: sticky;
    z-index: var(--layer-cut-in);
    top: 0;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 600;
  }

  .down {
    background: var(--danger);
    color: var(--ink);
    /* A deliberate reconnection, as for a change of language, is over before this shows. */
    animation: unseen 250ms step-end;
  }

  @keyframes unseen {
    from {
      position: absolute;
      opacity: 0;
    }
  }
</style>
