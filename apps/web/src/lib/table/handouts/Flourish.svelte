<!-- @component A private handout's arrival. It takes no focus, and presses pass through all but its buttons. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import type { Handout } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';

  const STAYS_MS = 10_000;

  let { handout, onclose }: { handout: Handout; onclose: () => void } = $props();

  const room = getRoom();

  $effect(() => {
    const timer = setTimeout(() => onclose(), STAYS_MS);
    return () => clearTimeout(timer);
  });

  function read(): void {
    room.reading = handout.id;
    onclose();
  }
</script>

<aside class="panel" aria-label={m.gm_handout_new()}>
  <span class="art">
    {#if handout.picture}<img src={room.picture(handout.picture)} alt="" />{:else}<ScrollText
        size={36}
      />{/if}
  </span>
  <div class="words">
    <p class="eyebrow">{m.gm_handout_for_you()}</p>
    <p class="display">{handout.title}</p>
  </div>
  <Button variant="primary" size="sm" onclick={read}>{m.gm_read()}</Button>
  <Button variant="ghost" size="sm" label={m.common_close()} onclick={onclose}><X size={16} /></Button>
</aside>

<style>
  aside {
    --accent: var(--secret);
    position: fixed;
    z-index: var(--layer-cut-in);
    /* Clear of the stage: over a phone's header, and over the log on a laptop. */
    top: 0.5rem;
    right: 0.5rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    overflow: hidden;
    width: min(30rem, 100vw - 1rem);
    padding: var(--space-2);
    border-color: var(--accent);
    box-shadow:
      0 0 40px -10px var(--accent),
      var(--shadow);
    animation: deal 700ms var(--ease-out);
    pointer-events: none;

    :global(button) {
      pointer-events: auto;
    }

    &::after {
      content: '';
      position: absolute;
      inset: 0;
      background: linear-gradient(105deg, transparent 35%, rgb(255 255 255 / 0.35) 50%, transparent 65%);
      translate: 100%;
      animation: shine 900ms 400ms backwards;
    }
  }

  @media (width >= 64rem) {
    aside {
      top: 3.5rem;
      width: 23rem;
    }
  }

  .art,
  img {
    display: grid;
    flex: none;
    place-items: center;
    width: 4rem;
    height: 4rem;
    background: var(--sunken);
    color: var(--accent);
    object-fit: cover;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .eyebrow {
    color: var(--accent);
  }

  .display {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: clamp(1.125rem, 4vw, 1.5rem);
    line-height: 1.15;
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: perspective(50rem) translateY(8rem) rotateY(160deg) scale(1.5);
    }
  }

  @keyframes shine {
    from {
      translate: -100%;
    }
  }
</style>
