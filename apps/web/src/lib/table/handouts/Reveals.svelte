<!-- @component Announces a handout that is for this viewer's eyes, and shows the one being read. The stage holds up the public ones. -->
<script lang="ts">
  import type { Handout } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Lazy from '$lib/ui/Lazy.svelte';

  const room = getRoom();
  let arrived = $state('');
  const fresh: Handout | undefined = $derived(room.view.handouts[arrived]);
  const handout = $derived(room.view.handouts[room.reading ?? '']);

  $effect(() =>
    room.connection.on('event', (event, _, before) => {
      // Those who had it already hear of it again when it is shown to more people.
      if (event.type !== 'handout.revealed' || before.handouts[event.handout.id]) return;
      if (event.handout.shownTo !== 'all') arrived = event.handout.id;
    }),
  );
</script>

{#if fresh}
  {#key arrived}
    <Lazy
      load={() => import('./Flourish.svelte')}
      props={{ handout: fresh, onclose: () => (arrived = '') }}
    />
  {/key}
{/if}
{#if handout}
  <Lazy
    load={() => import('./HandoutReader.svelte')}
    props={{ handout, view: room.view, roomId: room.id, onclose: () => (room.reading = null) }}
  />
{/if}
