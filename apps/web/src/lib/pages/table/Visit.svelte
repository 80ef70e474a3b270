<!-- @component One connection to a room, with a seat's token or the watch key. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { untrack } from 'svelte';
  import WithGame from '$lib/games/WithGame.svelte';
  import { keepBookmark } from '$lib/room/bookmark.svelte';
  import { openRoom } from '$lib/room/open.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Connecting from './Connecting.svelte';
  import { keepSeat } from './keep-seat.svelte';
  import { fetchTable, tableCode } from './table-code';
  import WrongLink from '$lib/room/WrongLink.svelte';

  interface Props {
    roomId: string;
    token: string;
    /** The key was not known, or no longer. */
    onunknown?: () => void;
  }

  let { roomId, token, onunknown }: Props = $props();

  const room = openRoom(untrack(() => ({ roomId, token })));
  const { status, problem } = $derived(room.link);
  keepSeat(room);
  keepBookmark(room);

  $effect(() => {
    if (problem?.code === 'wrong_key' && !room.ready) onunknown?.();
  });
</script>

{#snippet connecting()}<Connecting />{/snippet}

{#if status === 'refused' && (room.ready || problem?.values?.cause === 'removed')}
  <Lazy load={() => import('$lib/table/seats/Farewell.svelte')} />
{:else if status === 'refused'}
  <WrongLink text={problem?.message ?? ''} />
{:else if room.ready}
  <WithGame
    ruleset={room.view.room.ruleset}
    waiting={connecting}
    prepare={(game) => fetchTable(room.you !== null, game)}
  >
    {#if room.seeingAs && room.isGm}
      <Lazy load={() => import('./SeeAs.svelte')} props={{ gm: room, as: room.seeingAs }} />
    {:else}
      <Lazy load={tableCode} />
    {/if}
  </WithGame>
  {#if room.you}<Lazy load={() => import('$lib/table/alerts/TurnCall.svelte')} />{/if}
{:else if status === 'connecting'}
  {@render connecting()}
{:else}
  <Notice title={m.table_unreachable()}><p class="muted" role="status">{m.table_keeps_trying()}</p></Notice>
{/if}
