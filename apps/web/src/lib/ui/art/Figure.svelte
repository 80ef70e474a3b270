<!-- @component A character's picture or drawing as a cut-out, standing on its parent's lower edge. -->
<script lang="ts">
  import Drawing from './Drawing.svelte';
  import type { Face } from './face';
  import { lookOf } from './people/choose';
  import { drawPerson, frames } from './people/draw';

  let { name, src, look, expression }: Face = $props();
</script>

{#if src}
  <img {src} alt="" />
{:else}
  <Drawing
    shapes={drawPerson(lookOf({ name, look }), expression)}
    viewBox={frames.whole}
    fit="xMidYMax meet"
  />
{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
    object-position: bottom;
  }
</style>
