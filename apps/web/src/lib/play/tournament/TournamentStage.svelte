<!-- @component The bracket on a stage. A player withdraws from here. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { isStillIn } from '@plot-armor/referee';
  import { getRoom, hasRoom } from '$lib/room/context';
  import { getStage } from '$lib/room/stage-context';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Bracket from './Bracket.svelte';
  import { viewerOf } from './viewer';

  const stage = getStage();
  const room = hasRoom() ? getRoom() : undefined;
  const { view } = $derived(stage);
  const viewer = $derived(stage.overlay ? undefined : room ? viewerOf(room) : {});
  const entered = $derived(
    stage.room?.mine.filter(
      ({ id, seatId }) => seatId && view.tournament && isStillIn(view.tournament, id),
    ) ?? [],
  );
</script>

<div class="tournament">
  <Bracket {view} {viewer}>
    {#each entered as character (character.id)}
      <DialogButton variant="ghost" size="sm">
        {m.tournament_withdraw(character)}
        {#snippet dialog(onclose)}
          <Lazy load={() => import('./WithdrawDialog.svelte')} props={{ character, onclose }} />
        {/snippet}
      </DialogButton>
    {/each}
  </Bracket>
</div>

<style>
  .tournament {
    align-self: center;
    min-width: 0;
    padding: 0.5em;
    border-top: 2px solid var(--gold);
    background: rgb(4 7 22 / 0.85);
  }
</style>
