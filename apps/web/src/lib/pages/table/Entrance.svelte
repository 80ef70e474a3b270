<!-- @component Finds this visitor's way in: a personal link, a seat that the browser remembers, or an invite. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { onMount } from 'svelte';
  import { fromFragment } from '$lib/room/fragment';
  import { tokenAt } from '$lib/room/seats';
  import Connecting from './Connecting.svelte';
  import Join from './Join.svelte';
  import { fetchTable } from './table-code';
  import Visit from './Visit.svelte';
  import WrongLink from '$lib/room/WrongLink.svelte';

  let { roomId }: { roomId: string } = $props();

  const invite = fromFragment('invite');
  let token = $state(fromFragment('token') ?? undefined);
  let searched = $state(false);

  onMount(async () => {
    // A failure is told once there is a table to show.
    fetchTable(true).catch(() => {});
    token ??= await tokenAt(roomId);
    searched = true;
  });
</script>

{#if token}
  {#key token}
    <Visit {roomId} {token} onunknown={invite ? () => (token = undefined) : undefined} />
  {/key}
{:else if !searched}
  <Connecting />
{:else if invite}
  <Join {roomId} {invite} onseated={(given) => (token = given)} />
{:else}
  <WrongLink text={m.seats_none()} />
{/if}
