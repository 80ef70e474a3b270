<!-- @component Those present, standing on the scene. The more they are, the closer they stand. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getStage } from '$lib/room/stage-context';
  import { faceOf } from '$lib/ui/art/face';
  import Figure from '$lib/ui/art/Figure.svelte';
  import { castOf, type Spotlight } from './cast';

  /** `close` is for when a card leaves them little room. */
  let { spotlight, close }: { spotlight: Spotlight; close: boolean } = $props();

  const stage = getStage();
  const { standing, more } = $derived(castOf(stage.view, spotlight.lit));
  const crowd = $derived(standing.length > (close ? 3 : 6));
  const anyLit = $derived(standing.some(({ id }) => id === spotlight.lit));
</script>

<ul class={['cast plain-list', { crowd }]} aria-label={m.scene_present()} style:--count={standing.length}>
  {#each standing as character (character.id)}
    {const { id, name, dead } = $derived(character)}
    {const face = $derived(faceOf(character, stage, spotlight.expressions[id]))}
    {const lit = $derived(id === spotlight.lit)}
    <li class={{ lit, dimmed: anyLit && !lit, dead }} aria-current={lit}>
      <div class={['figure', { drawn: !face.src }]}>
        <Figure {...face} />
      </div>
      <bdi class={crowd && !lit ? 'sr-only' : 'name truncate'}>{name}</bdi>
    </li>
  {/each}
  {#if more > 0}<li class="more badge">{m.scene_more({ count: more })}</li>{/if}
</ul>

<style>
  ul {
    position: absolute;
    isolation: isolate;
    inset: 0;
    display: flex;
    justify-content: center;
    /* The outermost figures are wider than their places too. */
    padding-inline: calc(22% / (var(--count) + 0.5));
  }

  li {
    --spread: -8%;
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: flex-end;
    justify-content: center;
    min-width: 0;
    max-width: 19em;
    transition: flex-grow 350ms var(--ease-out);
    animation: step-on 450ms var(--ease-out);
  }

  .figure {
    position: absolute;
    inset: 0 var(--spread);
    max-height: 30em;
    margin-top: auto;
    height: 100%;
    filter: drop-shadow(0 0 0.5em rgb(0 0 0 / 0.55));
    transform: scale(0.92);
    transform-origin: bottom;
    transition:
      filter 250ms,
      transform 350ms var(--ease-out);
  }

  .drawn {
    --spread: -22%;
  }

  .name {
    z-index: 1;
    /* Clear of the speaker's name, which juts out of the dialogue box. */
    margin-bottom: 1.3em;
    padding: 0 0.5em;
    border-radius: var(--radius);
    background: rgb(5 8 26 / 0.9);
    font: 700 max(0.75rem, 0.85em) / 1.4 var(--font-display);
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }

  .crowd {
    li {
      --spread: -45%;
      z-index: 1;
    }

    .drawn {
      --spread: -65%;
    }

    li:nth-child(even):not(.lit) {
      z-index: 0;

      .figure {
        transform: scale(0.85);
      }
    }

    .lit {
      z-index: 2;
      flex-grow: calc(1 + var(--count) / 7);

      .figure {
        --spread: -35%;
      }
    }
  }

  .lit {
    z-index: 2;

    .figure {
      filter: drop-shadow(0 0 0.7em rgb(255 255 255 / 0.45));
      transform: none;
    }
  }

  .lit .name {
    background: var(--text);
    color: var(--ink);
  }

  .crowd .lit .name {
    flex: none;
    max-width: 12em;
  }

  .dimmed .figure {
    filter: brightness(0.55) saturate(0.8);
  }

  .dead .figure {
    filter: grayscale(1) brightness(0.6);
  }

  ul .more {
    position: absolute;
    z-index: 3;
    right: 0;
    bottom: 1.3em;
  }

  @container stage (width < 34rem) {
    .name {
      padding-inline: 0.25em;
      letter-spacing: 0;
    }
  }

  @keyframes step-on {
    from {
      opacity: 0;
      transform: translateX(2em);
    }
  }
</style>
