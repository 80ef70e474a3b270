<!-- @component The one link that a challenger sends, which is the table's invite. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { links, type LinksAnswer } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { Task } from '$lib/room/task.svelte';
  import LinkField from '$lib/table/seats/LinkField.svelte';
  import Reach from '$lib/table/seats/Reach.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  const room = getRoom();
  const task = new Task();
  let keys = $state.raw<LinksAnswer | null>(null);

  async function fetchKeys(): Promise<void> {
    keys = await task.run(() => api.links(room.key));
  }

  void fetchKeys();
  // A new invite comes with a snapshot.
  $effect(() => room.connection.on('snapshot', () => void fetchKeys()));
</script>

{#if keys}
  {const origin = $derived(keys.publicUrl ?? location.origin)}
  <Reach {origin} />
  <LinkField
    label={m.challenge_link()}
    link={links.invite(origin, room.id, keys.invite)}
    variant="gold"
    scannable={false}
  />
{:else if task.error}
  <div class="row"><Problem text={task.error} /><Button onclick={fetchKeys}>{m.table_retry()}</Button></div>
{/if}
