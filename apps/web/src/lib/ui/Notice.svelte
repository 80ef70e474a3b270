<!-- @component A page with one thing to say or ask: a wrong link, a wait, a name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardBack from './art/CardBack.svelte';
  import Page from './Page.svelte';

  let { title, eyebrow, children }: { title: string; eyebrow?: string; children?: Snippet } = $props();
</script>

<Page {title}>
  <div class="notice panel stack">
    <div class="fan">
      <CardBack width="4.5rem" /><CardBack width="4.5rem" /><CardBack width="4.5rem" />
    </div>
    {#if eyebrow}<p class="eyebrow">{eyebrow}</p>{/if}
    <h1 class="display">{title}</h1>
    {@render children?.()}
  </div>
</Page>

<style>
  .notice {
    width: min(100%, 28rem);
    margin: auto;
    padding: var(--space-5);
    border-top: 3px solid var(--gold);
    box-shadow: var(--shadow);
  }

  h1 {
    font-size: 2.25rem;
  }

  .fan {
    display: flex;
    justify-content: center;
    margin: -5rem 0 var(--space-2);

    :global(:first-child:is(svg)) {
      transform: translate(1.2rem, 0.6rem) rotate(-16deg);
    }

    :global(:last-child:is(svg)) {
      transform: translate(-1.2rem, 0.6rem) rotate(16deg);
    }
  }
</style>
