<!-- @component The greatest swing of a finished duel, in one line. A duel with none shows nothing. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import {
    swingTypes,
    tracingSwings,
    turningPoint,
    emptyView,
    type EventOf,
    type ReplayLog,
  } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { duelName } from '$lib/room/duel-name';
  import { getGame } from '$lib/room/game';
  import { sideName } from '$lib/room/sides';
  import { sliced } from '$lib/room/sliced.svelte';
  import { swingText } from '$lib/show/chance/words';
  import { readDuelLog } from '$lib/show/history/read';

  let { duel }: { duel: EventOf<'duel.ended'> } = $props();

  const room = getRoom();
  const types = [...swingTypes, ...(getGame().chance?.movedBy ?? [])];
  const startedAt = $derived(duel.startedAt);
  let log = $state.raw<ReplayLog | null>(null);
  const tracing = sliced(() => tracingSwings(log?.start ?? emptyView, log?.events ?? []));
  const swings = $derived(tracing.value ?? []);
  const turning = $derived(turningPoint(swings));
  const names = $derived(duel.duelists.map((id) => sideName(room.view, duel, id)));

  $effect(() => {
    void startedAt;
    void untrack(() => readDuelLog(room, startedAt, types)).then(
      (read) => (log = read.ok ? read.value : null),
    );
  });
</script>

{#if turning !== null}
  <p>
    <b>◆ {m.show_chance_turning()} ·</b>
    {duelName(room.view, duel)} · {swingText(swings[turning - 1]!, swings[turning]!, names)}
  </p>
{/if}

<style>
  p {
    font-size: var(--text-sm);
    text-align: center;
  }

  b {
    color: var(--gold);
  }
</style>
