<!-- @component For the GM of a table that is playing its game's season: loads the next episode. -->
<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { retriable } from '$lib/room/retry';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { loadShipped } from './pilots';
  import { nextEpisode, type Episode } from './season';

  const room = getRoom();
  const task = new Task();
  // It is looked up once, or loading one episode would at once offer the one after it.
  const next = nextEpisode(room.view).catch(() => null);
  let loaded = $state(false);

  async function load({ address }: Episode): Promise<void> {
    const answer = await task.run(() =>
      retriable(`${address}:${room.id}`, (secret) => loadShipped(room.key, address, secret, false)),
    );
    loaded = answer !== null;
  }
</script>

{#await next then episode}
  {#if episode && loaded}
    <p role="status" class="small">{m.adventure_next_loaded({ title: episode.title })}</p>
  {:else if episode}
    <Button variant="gold" size="sm" busy={task.busy} onclick={() => load(episode)}>
      <Clapperboard size={16} />{m.adventure_next_load({ title: episode.title })}
    </Button>
    <Problem text={task.error} />
  {/if}
{/await}
