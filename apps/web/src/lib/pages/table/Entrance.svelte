<!-- @component Finds this visitor's way in: a personal link, a seat that the browser remembers, or an invite. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { fromFragment } from '$lib/room/fragment';
  import { seatAt } from '$lib/room/seats';
  import Join from './Join.svelte';
  import Visit from './Visit.svelte';
  import WrongLink from '$lib/room/WrongLink.svelte';

  let { roomId }: { roomId: string } = $props();

  const invite = fromFragment('invite');
  const linked = fromFragment('token');
  let token = $derived(linked ?? seatAt(roomId)?.token);
</script>

{#if token}
  {#key token}
    <Visit {roomId} {token} onunknown={invite ? () => (token = undefined) : undefined} />
  {/key}
{:else if invite}
  <Join {roomId} {invite} onseated={(given) => (token = given)} />
{:else}
  <WrongLink text={m.table_no_seat()} />
{/if}
