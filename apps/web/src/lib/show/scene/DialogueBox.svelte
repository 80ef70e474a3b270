<!-- @component What is being said, and by whom. It is no live region: the announcer reads each line once, whole. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { sideOf } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';

  const stage = getStage();
  const { dialogue, duel } = $derived(stage.feed);
  const { shown, waiting, reading } = $derived(dialogue);
  const last = $derived(shown.at(-1));
  // A scene's closing words are read out in the next scene, and only then leave.
  const over = $derived(
    !reading && waiting.length === 0 && (last?.line.seq ?? 0) < stage.view.time.scene.since,
  );

  function colourOf(characterId: string | null): string {
    if (!characterId) return 'var(--gold)';
    if (duel) return sideOf(stage.view, characterId, duel) ?? 'var(--text)';
    return stage.view.characters[characterId]?.seatId ? 'var(--challenger)' : 'var(--defender)';
  }
</script>

{#if last && !over}
  <div
    class={['dialogue', shown.length > 1 ? 'several' : 'single']}
    style:--accent={colourOf(last.line.characterId)}
    role="group"
    aria-label={m.scene_dialogue()}
  >
    {#each shown as { line, text, number } (`${line.seq} ${number}`)}
      {const speaker = $derived(stage.view.characters[line.characterId ?? ''])}
      <div class={['line', { narrated: !speaker }]} style:--accent={colourOf(line.characterId)}>
        {#if speaker}
          <span class="face"><Portrait {...faceOf(speaker, stage, line.expression)} size="100%" /></span>
        {/if}
        <div class="said">
          <bdi class="name truncate">{speaker?.name ?? m.term_narrator()}</bdi>
          <p dir="auto">{text}</p>
        </div>
      </div>
    {/each}
    {#if last.of > 1 || waiting.length > 0}
      {const count = $derived(last.of > 1 ? `${last.number}/${last.of}` : '')}
      {#if stage.overlay}<span class="more">{count}</span>
      {:else}
        <button class="more" aria-label="{m.scene_read_on()} {count}" onclick={() => dialogue.turn()}>
          {count}
        </button>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .dialogue {
    position: relative;
    /* Not even a cut-in covers the words. */
    z-index: calc(var(--layer-cut-in) + 1);
    display: grid;
    flex: none;
    min-height: 4.3em;
    margin-top: 0.95em;
    border: 1px solid var(--line-strong);
    border-top: 2px solid var(--accent);
    border-radius: var(--radius);
    background: rgb(5 8 26 / 0.95);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }

  .face {
    flex: none;
  }

  .said {
    flex: 1;
    min-width: 0;
  }

  .name {
    font-family: var(--font-display);
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  p {
    white-space: pre-line;
    animation: speak 250ms;
  }

  .narrated p {
    color: #ffeebb;
  }

  .single {
    padding: 0.3em 0.8em 0.3em 0.35em;

    .narrated {
      padding-left: 0.5em;
    }

    .face {
      width: 3.4em;
    }

    .name {
      position: absolute;
      top: -0.8em;
      max-width: 62%;
      padding: 0 0.9em;
      background: var(--accent);
      color: var(--ink);
      line-height: 1.35;
      clip-path: polygon(0.4em 0, 100% 0, calc(100% - 0.4em) 100%, 0 100%);
    }

    p {
      padding-top: 0.25em;
      font-size: 1.2em;
      line-height: 1.25;
    }
  }

  .several {
    align-content: center;
    padding: 0.15em 0.6em;
    line-height: 1.25;

    .line {
      align-items: start;
      gap: 0.4em;
    }

    .face {
      width: 1.2em;
    }

    .name {
      float: left;
      max-width: 45%;
      margin-right: 0.6em;
      color: var(--accent);
    }
  }

  .more {
    position: absolute;
    top: 0;
    right: 0.5em;
    min-width: 2rem;
    min-height: 1.5rem;
    padding: 0 0.5em;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--accent);
    font: 700 0.9em / 1.5 var(--font-display);
    transform: translateY(-62%);

    &::after {
      content: '';
      display: inline-block;
      margin-left: 0.2em;
      border: 0.35em solid transparent;
      border-right: 0;
      border-left: 0.5em solid;
    }
  }

  /* The face joins the name on the edge, and leaves the whole width to the words. */
  @container stage (width < 34rem) {
    .dialogue {
      min-height: 5.1em;
    }

    /* Lines this narrow reach the button on the edge, and must pass under it. */
    .several {
      padding-top: 0.6em;
    }

    .single {
      padding: 0.5em 0.5em 0.2em;

      .narrated {
        padding-left: 0;
      }

      .face {
        position: absolute;
        top: -0.95em;
        width: 1.7em;

        + .said .name {
          margin-left: 1.7em;
        }
      }

      p {
        font-size: 1.04em;
      }
    }
  }

  @keyframes speak {
    from {
      opacity: 0.2;
    }
  }
</style>
