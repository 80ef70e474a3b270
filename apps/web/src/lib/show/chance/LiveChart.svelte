<!-- @component A duel's swings as far as the screen has got. It always ends where the bar stands. -->
<script lang="ts">
  import { tracingSwings, withChance, type Duel, type ReplayLog, type Swing } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { sideName } from '$lib/room/sides';
  import { sliced } from '$lib/room/sliced.svelte';
  import SwingChart from './SwingChart.svelte';

  let { replayLog, duel, chance }: { replayLog: ReplayLog; duel: Duel; chance: number | undefined } =
    $props();

  const room = getRoom();
  const tracing = sliced(() => tracingSwings(replayLog.start, replayLog.events));
  let traced: Swing[] = [];
  const swings = $derived.by(() => {
    traced = tracing.value ?? traced;
    // The log runs ahead of the screen while a die tumbles.
    const shown = traced.filter(({ seq }) => seq < (room.feed.rolling?.seq ?? Infinity));
    return chance === undefined ? shown : withChance(shown, { seq: Infinity, turn: duel.turnNumber, chance });
  });
</script>

<SwingChart {swings} names={duel.duelists.map((id) => sideName(room.view, duel, id))} />
