<script lang="ts">
  import Note from './Note.svelte';
  import type { Part } from '$lib/room/game';

  let { part }: { part: Part } = $props();
</script>

<section id={part.anchor} class="panel stack">
  <h2 class="display">{part.title}</h2>
  {#if part.ruling}<Note kind="ruling" text={part.ruling} />{/if}
  {#each part.rules as { ids, title, text, ruling, house, Figure }, index (index)}
    <article class="stack">
      <header>
        <h3>{title}</h3>
        <span class="eyebrow">{ids}</span>
      </header>
      <p>{text}</p>
      {#if Figure}<div class="figure stack"><Figure /></div>{/if}
      {#if ruling}<Note kind="ruling" text={ruling} />{/if}
      {#if house}<Note kind="house" text={house} />{/if}
    </article>
  {/each}
</section>

<style>
  section {
    --gap: var(--space-4);
    padding: clamp(var(--space-3), 3vw, 2rem);
    border-top: 3px solid var(--accent);
    line-height: 1.55;
    scroll-margin-top: var(--space-4);
  }

  h2 {
    color: var(--accent);
    font-size: 2.25rem;
  }

  article {
    --gap: var(--space-2);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
  }

  h3 {
    font-size: 1.375rem;
  }

  span {
    flex: none;
  }

  p {
    font-size: 1.0625rem;
  }

  .figure {
    --gap: var(--space-3);
    margin-block: var(--space-2);
  }
</style>
