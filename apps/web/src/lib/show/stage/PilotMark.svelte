<!-- @component Marks a character whom no person is playing: an NPC on autopilot, or one whose player has dropped. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { m } from '@plot-armor/messages';
  import { getRoom, hasRoom } from '$lib/room/context';
  import { getStage } from '$lib/room/stage-context';

  let { characterId, small = false }: { characterId: string; small?: boolean } = $props();

  const stage = getStage();
  const room = hasRoom() ? getRoom() : null;
  const seatId = $derived(stage.view.characters[characterId]?.seatId);
  const away = $derived(
    seatId && seatId !== room?.you && room?.link.status === 'online' && !room.presence.seats.includes(seatId),
  );
</script>

{#if away || stage.view.autopilot[characterId]}
  {const label = $derived(away ? m.stage_away() : m.stage_autopilot())}
  <span class={['badge', { away, small }]} title={label}>
    {#if away}<WifiOff size="1em" />{:else}<Bot size="1em" />{/if}
    <span class={small ? 'sr-only' : 'wordy'}>{label}</span>
  </span>
{/if}

<style>
  .away {
    --tone: var(--danger);
  }

  .small {
    padding: 1px;
  }
</style>
