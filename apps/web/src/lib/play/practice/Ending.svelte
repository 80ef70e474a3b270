<!-- @component What "your move" offers once a practice duel is over. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { m } from '@plot-armor/messages';
  import type { Duel } from '@plot-armor/referee';
  import LadderButton from '$lib/play/ladder/LadderButton.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { startPractice } from './start';

  let { duel }: { duel: Duel } = $props();

  const room = getRoom();
  const sender = new Sender();
  const { duelists, stakes, winner } = $derived(duel);
  const asked = $derived(Object.keys(room.view.proposals).length > 0);

  async function rematch(): Promise<void> {
    const able = room.mine.some(({ id, dead, retired }) => id === duelists[0] && !dead && !retired);
    if (able && stakes) await sender.send({ type: 'duel.propose', duelists, stakes });
    else await startPractice(sender, room.view.room.ruleset);
  }
</script>

<div class="stack">
  <h2 id="your-move" class="display" tabindex="-1">
    {winner && room.controls(winner) ? m.practice_won() : m.practice_lost()}
  </h2>
  <p class="muted">{m.practice_after()}</p>
  <div class="row">
    <LadderButton />
    <a class="button secondary" href="/#new-table">{m.practice_real_table()}</a>
    <Button busy={sender.busy || asked} onclick={rematch}>
      <RotateCcw size={16} />{m.practice_rematch()}
    </Button>
  </div>
  <Problem text={sender.error} />
</div>

<style>
  .stack {
    gap: var(--space-2);
  }
</style>
