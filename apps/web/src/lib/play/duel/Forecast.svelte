<!-- @component How a duel that has not started is likely to go. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { forecasting, type Track } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { sliced } from '$lib/room/sliced.svelte';
  import { percent } from '$lib/ui/percent';
  import type { Lineup } from './plan';

  let { lineup, track }: { lineup: Lineup; track: Track } = $props();

  const room = getRoom();
  const outlook = sliced(() => forecasting(room.view, lineup.duelists, track, lineup.partners));
</script>

<p class="muted small" aria-live="polite">
  {#if outlook.value}
    {m.show_forecast({ turns: Math.round(outlook.value.turns) })}
    {#if room.view.settings.winChance}{m.gm_forecast_chance({ chance: percent(outlook.value.chance) })}{/if}
  {/if}
</p>

<style>
  p {
    min-height: 1lh;
  }
</style>
