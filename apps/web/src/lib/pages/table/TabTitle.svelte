<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { awaitedCharacters } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';

  const room = getRoom();
  let visibility = $state<Document['visibilityState']>('visible');
  const yours = $derived(
    awaitedCharacters(room.view).some(
      (id) => !(id in room.view.autopilot) && room.mine.some((mine) => mine.id === id),
    ),
  );
  const call = $derived(yours && visibility === 'hidden' ? `▶ ${m.table_your_turn()} · ` : '');
</script>

<svelte:document bind:visibilityState={visibility} />
<svelte:head><title>{call}{room.view.room.title} · {m.app_name()}</title></svelte:head>
