<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { awaitedSeats } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';

  const room = getRoom();
  let visibility = $state<Document['visibilityState']>('visible');
  const yours = $derived(awaitedSeats(room.view).includes(room.you ?? ''));
  const call = $derived(yours && visibility === 'hidden' ? `▶ ${m.table_your_turn()} · ` : '');
</script>

<svelte:document bind:visibilityState={visibility} />
<svelte:head><title>{call}{room.view.room.title} · {m.app_name()}</title></svelte:head>
