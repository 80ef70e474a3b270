<!-- @component Buttons that turn the box to another character, whose move the table is waiting for. -->
<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import type { Acting } from './acting.svelte';

  let { acting }: { acting: Acting } = $props();

  const room = getRoom();
  /** T3: those whom this seat could step in for, while the table is not waiting for its own move. */
  const awaited = $derived(
    acting.awaited.includes(acting.actor?.id ?? '')
      ? []
      : acting.cast.filter(({ id }) => acting.awaited.includes(id)),
  );
</script>

{#each awaited as { id, name, seatId } (id)}
  <Button size="sm" onclick={() => acting.choose(id)}>
    {m.stage_act_for({ name })}
    {#if seatId && !room.presence.seats.includes(seatId)}
      <span class="badge" style:--tone="var(--danger)"><Unplug size={12} />{m.move_away()}</span>
    {/if}
  </Button>
{/each}
