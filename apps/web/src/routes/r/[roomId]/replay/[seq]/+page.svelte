<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { page } from '$app/state';
  import WithGame from '$lib/games/WithGame.svelte';
  import { readReel } from '$lib/show/history/read';
  import Archive from '$lib/show/history/Archive.svelte';
  import Replay from '$lib/show/replay/Replay.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  const seq = $derived(Number(page.params.seq));
</script>

<Archive>
  {#snippet children(visitor)}
    {#await readReel(visitor, visitor.view, seq)}
      <Notice title={m.table_connecting()} />
    {:then read}
      {#if read.ok && read.value}
        <WithGame ruleset={visitor.view.room.ruleset}><Replay {visitor} {seq} reel={read.value} /></WithGame>
      {:else}
        <Notice title={m.show_replay()}>
          <p class="muted">{read.ok ? m.show_replay_missing() : read.error.message}</p>
          <a class="button primary" href={visitor.tableUrl}>{m.show_back()}</a>
        </Notice>
      {/if}
    {/await}
  {/snippet}
</Archive>
