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
    {#key words.seq}
      <p style:--side={sideOf(stage.view, words.characterId)}>
        <b><bdi>{stage.name(words.characterId)}</bdi></b>
        <bdi>{words.text}</bdi>
      </p>
    {/key}
  {/if}
</div>

<style>
  div {
    display: grid;
    place-items: center;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    border: solid transparent;
    border-width: 0.2em 0.8em;
    border-radius: var(--radius);
    background: rgb(4 7 22 / 0.8);
    box-shadow: 0 2px 0 var(--side, var(--gold));
    font-size: 1.15em;
    font-weight: 600;
    line-height: 1.2;
    animation: speak 300ms var(--ease-out);
    text-align: center;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  b {
    margin-right: 0.3em;
    color: var(--side, var(--gold));
    font-family: var(--font-display);
    font-weight: 700;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }

  @container stage (width < 34rem) {
    p {
      border-width: 0.1em 0.5em;
      font-size: 1em;
    }
  }

  @keyframes speak {
    from {
      opacity: 0;
      transform: translateY(0.6em);
    }
  }
</style>
