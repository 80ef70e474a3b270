<!-- @component A character's picture, or the emblem of its name. The name is always written beside it. -->
<script lang="ts">
  import Emblem from './Emblem.svelte';
  import type { Face } from './face';

  let { name, src, expression, size = '2.5rem' }: Face & { size?: string } = $props();
</script>

<span class="portrait" style:width={size}>
  {#if src}<img {src} alt="" />{:else}<Emblem {name} {expression} />{/if}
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
