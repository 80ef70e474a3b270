<!-- @component A handout revealed during a duel. It lies over the stage until the next roll, or until it is closed. -->
<script lang="ts">
  import { getStage } from '$lib/room/stage-context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { handoutOnStage } from './handout';

  const stage = getStage();
  const { duel } = $derived(stage.feed);
  const handout = $derived(
    duel && !stage.feed.rolling && handoutOnStage(stage.view, duel.beat.roll?.seq ?? duel.seq),
  );
  let closed = $state(0);
</script>

{#if handout && handout.revealedAt !== closed}
  <div>
    <Lazy
      load={() => import('./OpenHandout.svelte')}
      props={{ handout, onclose: () => (closed = handout.revealedAt) }}
    />
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 5;
    inset: 12% max(0.7em, 50% - 15em) 18%;
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
</style>
