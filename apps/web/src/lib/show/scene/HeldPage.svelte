<!-- @component Something to read, held up on the stage: beside a scene's cast, or over a duel or a bracket. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Overflow from './Overflow.svelte';

  interface Props {
    title: string;
    /** Names it for a screen reader, where the title does not. */
    label?: string;
    actions: Snippet;
    children: Snippet;
  }

  let { title, label = title, actions, children }: Props = $props();
</script>

<section class="sheet" aria-label={label}>
  <header>
    <h2 dir="auto">{title}</h2>
    {@render actions()}
  </header>
  <Overflow label={title}><div class="page">{@render children()}</div></Overflow>
</section>

<style>
  .sheet {
    --text-xl: 1.3em;
    --text-lg: 1.15em;
    position: absolute;
    z-index: 5;
    top: 50%;
    left: 50%;
    display: flex;
    flex-direction: column;
    width: min(100%, 30em);
    max-height: 100%;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
    transform: translate(-50%, -50%);
    animation: appear 450ms var(--ease-out);
  }

  :global(.spacious) > .sheet {
    position: static;
    flex: 0 1 48%;
    align-self: center;
    min-width: 0;
    max-width: 30em;
    transform: none;
  }

  :global(.compact) .sheet {
    top: 0;
    transform: translateX(-50%);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.25em 0.4em 0.25em 0.9em;
    border-bottom: 1px solid var(--line);
  }

  h2 {
    flex: 1;
    color: var(--gold);
    font-size: 1.25em;
  }

  .page {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    padding: 0.6em 0.9em;

    > :global(img) {
      max-height: 35cqh;
      object-fit: contain;
    }

    > :global(img:only-child) {
      max-height: 58cqh;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
