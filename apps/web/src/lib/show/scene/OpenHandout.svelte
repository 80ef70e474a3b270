<!-- @component A handout held up for everyone to read. On a stream, where nobody can scroll, it scrolls itself. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import type { Handout } from '@plot-armor/referee';
  import { prefersReducedMotion } from 'svelte/motion';
  import { getStage } from '$lib/room/stage-context';
  import HandoutBody from '$lib/table/handouts/HandoutBody.svelte';
  import Button from '$lib/ui/Button.svelte';

  let { handout, onclose }: { handout: Handout; onclose?: () => void } = $props();

  const SCREENFUL_MS = 9000;
  const stage = getStage();

  function scrollOn(sheet: HTMLElement): () => void {
    const timer = setInterval(() => {
      const { scrollTop, clientHeight, scrollHeight } = sheet;
      const top = scrollTop + clientHeight >= scrollHeight - 1 ? 0 : scrollTop + clientHeight * 0.7;
      sheet.scrollTo({ top, behavior: prefersReducedMotion.current ? 'auto' : 'smooth' });
    }, SCREENFUL_MS);
    return () => clearInterval(timer);
  }
</script>

<article class="handout">
  <header>
    <h3 dir="auto">{handout.title}</h3>
    {#if onclose && !stage.overlay}
      <Button variant="ghost" size="sm" label={m.common_close()} onclick={onclose}><X size={18} /></Button>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
  <div class="sheet" tabindex="0" role="group" aria-label={handout.title} {@attach stage.overlay && scrollOn}>
    <HandoutBody title={handout.title} text={handout.text} src={stage.picture(handout.picture)} />
  </div>
</article>

<style>
  article {
    --text-xl: 1.3em;
    --text-lg: 1.15em;
    display: flex;
    flex-direction: column;
    min-height: 0;
    max-height: 100%;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
    animation: hold-up 450ms var(--ease-out);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.35em 0.4em 0.35em 0.9em;
    border-bottom: 1px solid var(--line);
  }

  h3 {
    color: var(--gold);
    font-size: 1.35em;
  }

  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    overflow-y: auto;
    padding: 0.6em 0.9em;
    outline-offset: -2px;

    > :global(img) {
      max-height: 11em;
    }

    > :global(img:only-child) {
      flex: 0 1 auto;
      min-height: 0;
      max-height: 24em;
      object-fit: contain;
    }
  }

  @keyframes hold-up {
    from {
      opacity: 0;
      transform: translateY(1.5em) rotate(2deg);
    }
  }
</style>
