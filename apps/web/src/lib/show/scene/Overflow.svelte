<!-- @component Holds what may not fit its place. The keyboard can scroll it, and on a stream it scrolls itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { getStage, hasStage } from '$lib/room/stage-context';

  let { label, children }: { label: string; children: Snippet } = $props();

  const SCREENFUL_MS = 9000;
  const aired = hasStage() && getStage().overlay;
  let room = $state(0);
  let needed = $state(0);
  const spills = $derived(needed > room + 1 && !aired);

  function scrollOn(box: HTMLElement): () => void {
    const timer = setInterval(() => {
      const { scrollTop, clientHeight, scrollHeight } = box;
      const top = scrollTop + clientHeight >= scrollHeight - 1 ? 0 : scrollTop + clientHeight * 0.7;
      box.scrollTo({ top, behavior: prefersReducedMotion.current ? 'auto' : 'smooth' });
    }, SCREENFUL_MS);
    return () => clearInterval(timer);
  }
</script>

<div
  class="overflow"
  {...spills ? { tabindex: 0, role: 'group', 'aria-label': label } : {}}
  bind:clientHeight={room}
  {@attach aired && scrollOn}
>
  <div bind:offsetHeight={needed}>{@render children()}</div>
</div>

<style>
  .overflow {
    position: relative;
    overflow: hidden auto;
    min-height: 0;
    outline-offset: -2px;
  }
</style>
