<!-- @component A character's picture or drawn face, in a square. The name is always written beside it. -->
<script lang="ts">
  import Drawing from './Drawing.svelte';
  import type { Face } from './face';
  import { lookOf } from './people/choose';
  import { drawPerson, frames, groundOf } from './people/draw';

  let { name, src, look, expression, size = '2.5rem' }: Face & { size?: string } = $props();

  const parts = $derived(lookOf({ name, look }));
</script>

<span class="portrait" style:width={size} style:background={src ? undefined : groundOf(parts)}>
  {#if src}<img {src} alt="" />{:else}<Drawing
      shapes={drawPerson(parts, expression)}
      viewBox={frames.bust}
    />{/if}
</span>

<style>
  .portrait {
    display: block;
    flex: none;
    aspect-ratio: 1;
    clip-path: polygon(14% 0, 100% 0, 100% 86%, 86% 100%, 0 100%, 0 14%);
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: var(--face);
  }
</style>
