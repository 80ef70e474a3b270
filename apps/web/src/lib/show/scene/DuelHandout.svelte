<!-- @component A handout revealed over a duel or the bracket. It lies there until play goes on, or until it is closed. -->
<script lang="ts">
  import { getStage } from '$lib/room/stage-context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { handoutOnStage } from './handout';

  const stage = getStage();
  const { duel, showing, rolling } = $derived(stage.feed);
  const since = $derived(
    showing === 'tournament' ? stage.view.tournament?.seq : (duel?.beat.roll ?? duel)?.seq,
  );
  const handout = $derived(since !== undefined && !rolling && handoutOnStage(stage.view, since));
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
