<!-- @component Lines that were not sent, and could not go straight back into the box. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import type { Entry, Said } from '$lib/room/unsent.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { guardPress } from '$lib/ui/press';
  import Problem from '$lib/ui/Problem.svelte';
  import { reasonOf } from './talk-box.svelte';
  import { hearersOf, typedFor } from './speech';

  let { onedit }: { onedit: (entry: Entry<Said>) => void } = $props();

  const room = getRoom();
</script>

{#if room.unsent.refused.length > 0}
  <ul class="plain-list" aria-label={m.talk_not_sent()}>
    {#each room.unsent.refused as entry (entry)}
      <li>
        <p class="truncate" dir="auto">{typedFor(entry.command)}</p>
        <p class="muted small">{m.talk_not_sent()} · {hearersOf(entry.command, room.view, room.you)}</p>
        <Problem text={reasonOf(entry)} />
        <Button size="sm" onclick={() => (guardPress(), onedit(entry))}>{m.talk_take_back()}</Button>
        <Button variant="ghost" size="sm" onclick={() => (guardPress(), room.unsent.drop(entry))}>
          {m.talk_discard()}
        </Button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    overflow-y: auto;
    max-height: 10rem;
  }

  li {
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
    border-left: 2px solid var(--danger);
  }
</style>
