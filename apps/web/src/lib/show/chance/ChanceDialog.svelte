<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { duelOutlook, rulesOf, swingsOf } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { readReel, SWING_TYPES } from '$lib/show/history/read';
  import Fetched from '$lib/show/history/Fetched.svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import Dialog from '$lib/ui/Dialog.svelte';
  import SwingChart from './SwingChart.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { assumes, movedBy = [] } = getGame().chance;
  const room = getRoom();
  const { duel, characters } = $derived(room.view);
  const names = $derived(duel?.duelists.map((id) => characters[id]?.name ?? '') ?? []);
  const turns = $derived(Math.round(duelOutlook(room.view)?.turns ?? 0));
  const allOrNothing = $derived(
    rulesOf(room.view).successesToWin === 1 && !room.view.settings.finalRollForgives,
  );
  const standing = $derived(JSON.stringify([duel?.turnNumber, duel?.phase, duel?.boxes]));
  // The log runs ahead of the screen while a die tumbles.
  const shown = $derived(room.feed.recent.at(-1)?.seq ?? Infinity);

  function load(): ReturnType<typeof readReel> {
    void standing;
    return untrack(() => readReel(room, room.view, duel?.seq ?? 0, [...SWING_TYPES, ...movedBy]));
  }
</script>

<Dialog title={m.show_chance()} {onclose}>
  <Fetched {load}>
    {#snippet children(reel)}
      {const swings = $derived(reel ? swingsOf(reel.start, reel.events) : [])}
      <SwingChart swings={swings.filter(({ seq }) => seq <= shown)} {names} />
    {/snippet}
  </Fetched>
  {#if turns > 0}<p>{m.show_chance_left({ turns })}</p>{/if}
  <p class="muted small">{m.show_chance_assumes()} {assumes()}</p>
  {#if allOrNothing}<p class="muted small">{m.show_chance_final_decides()}</p>{/if}
</Dialog>
