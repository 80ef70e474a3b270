<!-- @component Tells the GM or host that the table's webhook has stopped working. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { STATUS_WORDS } from './words';

  const room = getRoom();
  const status = $derived(room.link.discord);
  // Each new status shows again.
  let shown = $derived(status !== undefined && status !== 'ok');
  let mending = $state(false);
</script>

{#if status && shown && room.isHost}
  <p>
    <span>{STATUS_WORDS[status]()}</span>
    <Button size="sm" onclick={() => (mending = true)}>{m.discord_open()}</Button>
    <Button size="sm" variant="ghost" onclick={() => (shown = false)}>{m.common_close()}</Button>
  </p>
{/if}

{#if mending}
  <Lazy load={() => import('./DiscordDialog.svelte')} props={{ onclose: () => (mending = false) }} />
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
