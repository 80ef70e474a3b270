<!-- @component The words of the latest move, like the show's subtitles. The log has them in full. -->
<script lang="ts">
  import type { Words } from '@plot-armor/referee';
  import { sideOf } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';

  let { words }: { words: Words | null } = $props();

  const stage = getStage();
</script>

<div>
  {#if words}
    <p>
      <b style:color={sideOf(stage.view, words.characterId)}>{stage.name(words.characterId)}</b>
      {words.text}
    </p>
  {/if}
</div>

<style>
  div {
    display: grid;
    place-items: center;
    min-height: 2em;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    border: solid transparent;
    border-width: 0.2em 0.8em;
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.8);
    font-size: 1.05em;
    line-height: 1.3;
    text-align: center;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  b {
    margin-right: 0.3em;
    color: var(--gold);
    font-family: var(--font-display);
    font-weight: 700;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }

  @container stage (width < 34rem) {
    div:not(:has(p)) {
      display: none;
    }

    p {
      font-size: 1em;
    }
  }
</style>
