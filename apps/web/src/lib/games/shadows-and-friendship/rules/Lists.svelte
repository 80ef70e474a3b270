<script lang="ts">
  let { lists }: { lists: { title: string; items: string[]; numbered?: boolean }[] } = $props();
</script>

<div class="lists">
  {#each lists as { title, items, numbered } (title)}
    <div class="list">
      <h4 class="eyebrow">{title}</h4>
      <svelte:element this={numbered ? 'ol' : 'ul'} class="items">
        {#each items as item (item)}<li>{item}</li>{/each}
      </svelte:element>
    </div>
  {/each}
</div>

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-2);
  }

  .list {
    padding: var(--space-3);
    background: var(--sunken);
  }

  .items {
    margin-top: var(--space-2);
    padding-left: 1.2em;
    font-size: 0.9375rem;
  }

  li::marker {
    color: var(--gold);
  }
</style>
