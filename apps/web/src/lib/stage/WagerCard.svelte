<!-- @component A conflict or a proposed duel, with its heading above its stakes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, actions, children }: { title: string; actions?: Snippet; children: Snippet } = $props();
</script>

<article>
  <div class="row">
    <h3>{title}</h3>
    {@render actions?.()}
  </div>
  {@render children()}
</article>

<style>
  article {
    width: min(100%, 44em);
    margin-inline: auto;
    border: 1px solid var(--line);
    border-left: 3px solid var(--gold);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--panel) 92%, transparent);
  }

  .row {
    padding: 0.25em 0.7em;
  }

  h3 {
    flex: 1 1 10em;
    font-size: 1.15em;
    text-transform: uppercase;
  }
</style>
