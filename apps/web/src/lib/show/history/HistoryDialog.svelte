<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { recordTypes } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import { readEvents } from '$lib/room/read-events';
  import Fetched from '$lib/room/Fetched.svelte';
  import PastDuels from './PastDuels.svelte';
  import PastEpisodes from './PastEpisodes.svelte';
  import PastRecaps from './PastRecaps.svelte';
  import { watchKeyOf } from '$lib/room/watch-key';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const since = $derived(room.view.time.episode.since);
  const tabs = $derived([
    { value: 'duels', label: m.show_duels() },
    { value: 'episodes', label: m.history_episodes() },
    { value: 'recap', label: m.show_recap() },
  ]);
  let tab = $state('duels');
</script>

<Dialog title={m.show_history()} {onclose}>
  <Tabs label={m.show_history()} {tabs} bind:value={tab}>
    {#snippet children(open)}
      <div class="stack">
        {#if open === 'duels'}
          <Fetched load={() => readEvents(room, recordTypes)}>
            {#snippet children(log)}<PastDuels {log} />{/snippet}
          </Fetched>
        {:else}
          <Fetched load={() => (void since, readEvents(room, ['episode.ended']))}>
            {#snippet children(ends)}
              {#if open === 'episodes'}<PastEpisodes {ends} />{:else}<PastRecaps {ends} />{/if}
            {/snippet}
          </Fetched>
        {/if}
      </div>
    {/snippet}
  </Tabs>
  {#snippet footer()}
    <a class="button" href={links.dice('', room.id, watchKeyOf(room))}><Dices size={18} />{m.show_dice()}</a>
  {/snippet}
</Dialog>

<style>
  div {
    min-height: 8rem;
    padding-top: var(--space-3);
  }
</style>
