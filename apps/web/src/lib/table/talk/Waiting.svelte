<!-- @component This seat's lines that are on their way, at the end of the log. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { hearersOf, typedFor } from './speech';

  const room = getRoom();
</script>

{#each room.unsent.waiting as entry (entry)}
  <li tabindex="-1" data-waiting>
    <p class="prose" dir="auto">{typedFor(entry.command)}</p>
    <p class="state">
      <Clock size={12} />{m.talk_waiting()} · {hearersOf(entry.command, room.view, room.you)}
    </p>
  </li>
{/each}

<style>
  li {
    margin-top: 0.3rem;
    padding: 0.2rem var(--space-2);
    border-left: 2px dashed var(--line-strong);
    color: var(--muted);
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .state {
    font-size: var(--text-xs);

    :global(svg) {
      display: inline;
      margin-right: 0.3em;
      vertical-align: -0.1em;
    }
  }
</style>
