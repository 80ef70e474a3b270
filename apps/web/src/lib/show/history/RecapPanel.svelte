<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { untrack } from 'svelte';
  import { readRecap, recapChange } from './read';
  import { getRoom } from '$lib/room/context';
  import { watchKeyOf } from '$lib/room/watch-key';
  import HeldPage from '$lib/show/scene/HeldPage.svelte';
  import Button from '$lib/ui/Button.svelte';
  import RecapList from './RecapList.svelte';

  let { since, ondismiss }: { since: number; ondismiss: () => void } = $props();

  const room = getRoom();
  const changed = $derived(recapChange(room.feed));
  const reading = $derived((void changed, untrack(() => readRecap(room, since))));
</script>

{#await reading then read}
  {#if read.ok && read.value && (read.value.sections.length > 0 || read.value.reworded[read.value.episode.seq])}
    {const recap = $derived(read.value)}
    <HeldPage title={m.show_recap_of(room.view.room)} label={m.show_recap()}>
      {#snippet actions()}<Button size="sm" onclick={ondismiss}>{m.show_recap_dismiss()}</Button>{/snippet}
      <RecapList {recap} view={room.view} />
      <a class="button ghost sm" href={links.episode('', room.id, recap.episode, watchKeyOf(room))}>
        <Play size={14} />{m.history_replay_episode()}
      </a>
    </HeldPage>
  {/if}
{/await}
