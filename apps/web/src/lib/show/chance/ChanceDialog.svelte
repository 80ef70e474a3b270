<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { outlookOf, swingTypes, type Duel } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { readDuelLog } from '$lib/show/history/read';
  import Fetched from '$lib/room/Fetched.svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { sliced } from '$lib/room/sliced.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import LiveChart from './LiveChart.svelte';

  let { duel, onclose }: { duel: Duel; onclose: () => void } = $props();

  const { assumes, movedBy = [] } = getGame().chance;
  const room = getRoom();
  const outlook = sliced(() => outlookOf(room.view, duel));
  const chance = $derived(outlook.value?.chance);
  const turns = $derived(Math.round(outlook.value?.turns ?? 0));
  const standing = $derived(JSON.stringify([duel.turnNumber, duel.phase, duel.boxes, chance]));

  function load(): ReturnType<typeof readDuelLog> {
    void standing;
    return untrack(() => readDuelLog(room, duel.seq, [...swingTypes, ...movedBy]));
  }
</script>

<Dialog title={m.show_chance()} {onclose}>
  <Fetched {load}>
    {#snippet children(replayLog)}
      {#if replayLog}<LiveChart {replayLog} {duel} {chance} />{/if}
    {/snippet}
  </Fetched>
  {#if turns > 0}<p>{m.show_chance_left({ turns })}</p>{/if}
  <p class="muted small">
    {outlook.value?.estimated ? m.show_chance_sampled() : m.show_chance_exact()}
    {m.show_chance_assumes()}
    {assumes()}
  </p>
</Dialog>
