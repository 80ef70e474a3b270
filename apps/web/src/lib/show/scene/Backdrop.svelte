<!-- @component The scene's picture, or its drawn backdrop. It fills the stage, behind the content. -->
<script lang="ts">
  import { getStage } from '$lib/room/stage-context';
  import Landscape from '$lib/ui/art/Landscape.svelte';
  import { suggestedBackdrop } from '$lib/ui/art/places/suggest';

  /** `dim` is for behind a duel or a bracket. */
  let { dim = false }: { dim?: boolean } = $props();

  const stage = getStage();
  const { scene, picture, backdrop: picked } = $derived(stage.view.time);
  const backdrop = $derived(picked ?? suggestedBackdrop(scene.title));
</script>

{#key picture ?? backdrop}
  <div class={['backdrop', { dim }]}>
    {#if stage.picture(picture)}<img src={stage.picture(picture)} alt="" />{:else}<Landscape
        {backdrop}
      />{/if}
  </div>
{/key}

<style>
  .backdrop {
    position: absolute;
    z-index: -1;
    inset: 0;
    overflow: hidden;
    background: var(--ground);

    > :global(*) {
      animation: appear 600ms;
    }
  }

  .dim::after {
    content: '';
    position: absolute;
    inset: 0;
    background: rgb(6 9 25 / 0.78);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
