<!-- @component T13: the items of a menu by which the GM hands the narration to a player, the longest unseen first. -->
<script lang="ts">
  import { m, seatName } from '@plot-armor/messages';
  import { longestUnseen } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import MenuItem from '$lib/ui/MenuItem.svelte';

  const room = getRoom();
  const players = $derived(longestUnseen(room.view));
</script>

{#if players.length > 0}
  <div role="group" aria-label={m.cue_hand_over()}>
    <p class="eyebrow" aria-hidden="true">{m.cue_hand_over()}</p>
    {#each players as seatId (seatId)}
      {const away = $derived(!room.presence.seats.includes(seatId))}
      {const muted = $derived(seatId in room.view.cues.muted)}
      <MenuItem disabled={away || muted} onselect={() => room.send({ type: 'cue.give', seatId })}>
        {seatName(room.view, seatId)}
        {#if away || muted}<span class="small">{away ? m.table_away() : m.cue_are_off()}</span>{/if}
      </MenuItem>
    {/each}
  </div>
{/if}

<style>
  p {
    padding: var(--space-1) var(--space-2);
  }
</style>
