<!-- @component How long a duel that has not started is likely to take. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { forecast, type Duelists, type Track } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';

  let { duelists, track }: { duelists: Duelists; track: Track } = $props();

  const room = getRoom();
  const outlook = $derived(forecast(room.view, duelists, track));
</script>

<p class="muted small" aria-live="polite">
  {#if outlook}{m.show_forecast({ turns: Math.round(outlook.turns) })}{/if}
</p>
