<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';

  let { characterId }: { characterId: string } = $props();

  const room = getRoom();
  const seatId = $derived(room.view.characters[characterId]?.seatId);
</script>

{#if seatId && !room.presence.seats.includes(seatId)}
  <span class="badge" style:--tone="var(--danger)"><Unplug size={12} />{m.move_away()}</span>
{/if}
