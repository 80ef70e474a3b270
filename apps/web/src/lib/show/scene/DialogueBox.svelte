<!-- @component What is being said. It is no live region: the announcer reads each line once, whole. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getStage } from '$lib/room/stage-context';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { useDialogue } from './dialogue.svelte';

  interface Props {
    /** One row with the speaker's face, for a stage where nobody stands. */
    slim?: boolean;
    /** A line from before this event is left out, unless others still wait behind it. */
    since?: number;
    /** The pixels from the left at which the speaker stands. Elsewhere, the name would seem to be a neighbour's. */
    speakerAt?: number;
  }

  let { slim = false, since = 0, speakerAt }: Props = $props();

  const stage = getStage();
  const dialogue = useDialogue();
  const { line, pages, page, waiting } = $derived(dialogue);
  const speaker = $derived(stage.view.characters[line?.characterId ?? '']);
  const tone = $derived(speaker ? (speaker.seatId ? 'challenger' : 'defender') : 'gold');
  let nameWidth = $state(0);
</script>

{#if line && (line.seq > since || waiting > 0)}
  <div
    class={['dialogue', slim ? 'slim' : 'full', { narrated: !speaker }]}
    style:--accent="var(--{tone})"
    role="group"
    aria-label={m.scene_dialogue()}
  >
    {#if slim && speaker}<Portrait {...faceOf(speaker, stage, line.expression)} size="2.4em" />{/if}
    <div class="said">
      <bdi
        class="name truncate"
        style:--at="{speakerAt ?? 0}px"
        style:--width="{nameWidth}px"
        bind:clientWidth={nameWidth}
      >
        {speaker?.name ?? m.term_narrator()}
      </bdi>
      {#key `${line.seq} ${page}`}<p dir="auto">{pages[page]}</p>{/key}
    </div>
    {#if pages.length > 1 || waiting > 0}
      {const count = $derived(pages.length > 1 ? `${page + 1}/${pages.length}` : '')}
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
    display: flex;
    align-items: center;
    gap: 0.6em;
    border-radius: var(--radius);
    background: rgb(5 8 26 / 0.93);
  }

  .said {
    flex: 1;
    min-width: 0;
  }

  .name {
    max-width: 80%;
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

  .more {
    flex: none;
    align-self: flex-end;
    min-width: 1.75rem;
    min-height: 1.75rem;
    padding: 0 0.2em;
    border: 0;
    background: none;
    color: var(--accent);
    font: 700 0.9em / 1.75rem var(--font-display);

    &::after {
      content: '';
      display: inline-block;
      margin-left: 0.3em;
      border: 0.35em solid transparent;
      border-right: 0;
      border-left: 0.5em solid;
    }
  }

  .full {
    align-items: flex-start;
    min-height: 5.6em;
    padding: 1.15em 0.6em 0.5em 1.1em;
    border: 1px solid var(--line-strong);
    border-top: 2px solid var(--accent);

    .name {
      position: absolute;
      top: -0.85em;
      left: clamp(0.7em, var(--at) - var(--width) / 2, 100% - var(--width) - 0.7em);
      padding: 0.1em 1.1em;
      background: var(--accent);
      color: var(--ink);
      font-size: 1.1em;
      clip-path: polygon(0.4em 0, 100% 0, calc(100% - 0.4em) 100%, 0 100%);
    }

    p {
      font-size: 1.2em;
      line-height: 1.35;
    }
  }

  .slim {
    min-height: 2.4em;
    padding: 0.2em 0.6em;
    border-left: 3px solid var(--accent);
    line-height: 1.25;

    .name {
      float: left;
      margin-right: 0.6em;
      color: var(--accent);
    }
  }

  @container stage (width < 34rem) {
    .full {
      padding-left: 0.7em;

      p {
        font-size: 1.07em;
      }
    }
  }

  @keyframes speak {
    from {
      opacity: 0.2;
    }
  }
</style>
