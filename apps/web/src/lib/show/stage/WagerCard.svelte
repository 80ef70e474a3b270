<!-- @component A conflict or a proposed duel, with its heading above its stakes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Puts the heading beside the stakes, where the stage is wide enough. */
    slim?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, slim = false, actions, children }: Props = $props();
</script>

<article class={{ slim }}>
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

  @container stage (width >= 34rem) {
    .slim {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
      width: 100%;
    }
  }
</style>
