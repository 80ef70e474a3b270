<!-- @component A conflict, a contest or a proposed duel, with its heading above its stakes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** The name of a colour in `tokens.css`. */
    tone?: string;
    /** Puts the heading beside the stakes, where the stage is wide enough. */
    slim?: boolean;
    actions?: Snippet;
    children?: Snippet;
  }

  let { title, tone = 'gold', slim = false, actions, children }: Props = $props();
</script>

<article class={{ slim }} style:border-left-color="var(--{tone})">
  <div class="row">
    <h3>{title}</h3>
    {@render actions?.()}
  </div>
  {@render children?.()}
</article>

<style>
  article {
    width: min(100%, 44em);
    margin-inline: auto;
    border: 1px solid var(--line);
    border-left: 3px solid;
    border-radius: var(--radius);
    background: rgb(14 21 51 / 0.95);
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
