<!-- @component The recap of any finished episode, the last one first. The host can reword it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { episodeTitle, m } from '@plot-armor/messages';
  import type { TableEvent } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Select from '$lib/ui/Select.svelte';
  import Fetched from '$lib/room/Fetched.svelte';
  import { readRecap, recapChange } from './read';
  import RecapList from './RecapList.svelte';
  import RewordDialog from './RewordDialog.svelte';

  /** `ends` are the `episode.ended` events. */
  let { ends }: { ends: TableEvent[] } = $props();

  const room = getRoom();
  const options = $derived(
    ends
      .filter((end) => end.type === 'episode.ended')
      .map((end) => ({ value: end.seq, label: episodeTitle(room.view.room.ruleset, end) }))
      .toReversed(),
  );
  let chosen = $derived(options[0]?.value ?? 0);
  const changed = $derived(recapChange(room.feed));
</script>

{#if options.length > 1}
  <Select label={m.memory_which_episode()} hideLabel {options} bind:value={chosen} />
{:else if options[0]}
  <p class="display">{options[0].label}</p>
{/if}
<Fetched load={() => (void [chosen, changed], untrack(() => readRecap(room, chosen)))}>
  {#snippet children(recap)}
    {#if recap}
      <RecapList {recap} view={room.view} />
      {#if room.isHost}
        <div>
          <DialogButton size="sm">
            <Pencil size={14} />{m.memory_reword()}
            {#snippet dialog(onclose)}<RewordDialog {recap} {onclose} />{/snippet}
          </DialogButton>
        </div>
      {/if}
    {:else}
      <p class="muted">{m.show_recap_none()}</p>
    {/if}
  {/snippet}
</Fetched>

<style>
  .display {
    font-size: var(--text-lg);
  }
</style>
