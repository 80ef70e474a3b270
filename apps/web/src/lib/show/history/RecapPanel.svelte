<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { untrack } from 'svelte';
  import { readRecap } from './read';
  import { getRoom } from '$lib/room/context';
  import { watchKeyOf } from '$lib/room/watch-key';
  import Button from '$lib/ui/Button.svelte';
  import RecapList from './RecapList.svelte';

  let { since, ondismiss }: { since: number; ondismiss: () => void } = $props();

  const room = getRoom();
  const reading = untrack(() => readRecap(room, since));
</script>

{#await reading then read}
  {#if read.ok && read.value?.sections.length}
    <section class="panel" aria-label={m.show_recap()}>
      <header class="row">
        <h2 class="display">{m.show_recap_of(room.view.room)}</h2>
        <a class="button ghost sm" href={links.episode('', room.id, read.value.episode, watchKeyOf(room))}>
          <Play size={14} />{m.history_replay_episode()}
        </a>
        <Button size="sm" onclick={ondismiss}>{m.show_recap_dismiss()}</Button>
      </header>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <div tabindex="0"><RecapList recap={read.value} view={room.view} /></div>
    </section>
  {/if}
{/await}

<style>
  section {
    flex: none;
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 3px solid var(--gold);
  }

  header {
    margin-bottom: var(--space-2);
  }

  h2 {
    flex: 1 1 14rem;
    color: var(--gold);
    font-size: 1.5rem;
  }

  div {
    overflow-y: auto;
    max-height: 26dvh;
  }
</style>
