<!-- @component The latest roll: its dice, in the air or landed, and why it came out as it did. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import { rulesOf, type Beat } from '@plot-armor/referee';
  import type { Snippet } from 'svelte';
  import Die from '$lib/ui/art/Die.svelte';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import TumblingDie from './drama/TumblingDie.svelte';

  interface Props {
    beat: Beat;
    /** `brief` gives no reason, `wide` has the words beside the dice, and `aside` is both, for a bystander. */
    look: 'full' | 'brief' | 'wide' | 'aside';
    /** The next move has been told, so its die takes the last one's place. */
    waiting?: boolean;
    /** They stand in until there is a roll. */
    children?: Snippet;
  }

  let { beat, look, waiting = false, children }: Props = $props();

  const stage = getStage();
  const { roll, after } = $derived(beat);
  const rolling = $derived(roll !== null && stage.feed.rolling?.seq === roll.seq);
  const game = getGame();
  const sides = $derived(rulesOf(stage.view).sides as 6 | 10);
  const verdict = $derived(roll && !rolling ? game.verdict(roll, after, stage.view) : null);
  const marks = { success: m.stage_mark_success, match: m.stage_mark_match, miss: m.stage_mark_miss };
</script>

{#if waiting}
  <div class={['plate', look]}>
    <div class="dice" style:--count={1}><Die {sides} face={null} size="var(--size)" /></div>
    <div class="words"><p>{m.stage_die_waits()}</p></div>
  </div>
{:else if roll}
  <div class={['plate', look, verdict?.mark]}>
    {#key `${roll.seq} ${rolling}`}
      <div class="dice" style:--count={roll.dice.length}>
        {#each roll.dice as face, index (index)}
          {#if rolling}
            <TumblingDie {sides} {index} size="var(--size)" />
          {:else}
            {const mark = $derived(game.markDie(roll, face))}
            <div class="landed {mark}">
              <Die {sides} {face} tone={mark} size="var(--size)" />
              {#if roll.dice.length > 1}<small>{marks[mark]()}</small>{/if}
            </div>
          {/if}
        {/each}
      </div>
    {/key}
    <div class="words">
      <p class="headline display">{verdict?.headline ?? m.stage_rolling()}</p>
      <p class="who">
        <bdi>{stage.name(roll.characterId)}</bdi> <i>·</i>
        <span>{statName(roll.stat, stage.view.settings)}</span>
      </p>
      {#if verdict && (look === 'full' || look === 'wide')}
        <p class="why muted">{verdict.why}</p>
        {#if verdict.note}<p class="note">{verdict.note}</p>{/if}
      {/if}
    </div>
  </div>
{:else}
  {@render children?.()}
{/if}

<style>
  .plate {
    --tone: var(--text);
    --room: var(--dice-room, clamp(5em, 30cqh, 9em));
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.4em;
    text-align: center;
  }

  .success {
    --tone: var(--success);
  }

  .match {
    --tone: var(--gold);
  }

  .miss {
    --tone: var(--danger);
  }

  .dice {
    --size: calc(var(--room) / (var(--count) * 0.75 + 1));
    display: flex;
    flex: none;
    gap: 0.15em;
  }

  .landed {
    color: var(--tone);
    animation: land 450ms var(--ease-out);

    :global(svg) {
      filter: drop-shadow(0 0 0.8em color-mix(in srgb, var(--tone) 55%, transparent));
    }
  }

  small {
    display: block;
    font: 700 max(0.6875rem, 0.8em) var(--font-display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
    white-space: nowrap;
  }

  .words {
    min-width: 0;
    font-size: max(0.75rem, 0.85em);
    line-height: 1.2;
  }

  .headline {
    color: var(--tone);
    font-size: 1.8em;
  }

  .who {
    font-weight: 600;

    i {
      font-style: normal;
    }

    span {
      display: inline-block;
    }
  }

  .note {
    color: var(--tone);
  }

  /* The die keeps its place, whatever is said below it. */
  .full .words {
    min-height: 6.6em;
  }

  .brief,
  .aside {
    --room: 5em;

    .headline {
      font-size: 1.4em;
    }
  }

  .wide,
  .aside {
    flex-direction: row;
    justify-content: center;
    gap: 0.8em;
    text-align: start;
  }

  .aside small {
    display: none;
  }

  :global(.compact) .plate {
    gap: 0.15em 0.6em;

    .headline {
      font-size: 1.45em;
    }
  }

  /* These words lie over the two faces. */
  :global(.compact) .full {
    .words {
      min-height: 0;
      padding: 0.15em 0.4em;
      border-radius: var(--radius);
      background: rgb(4 7 22 / 0.88);
    }

    .who bdi,
    .who i,
    .note,
    small {
      display: none;
    }
  }

  @container stage (height < 15rem) {
    .full {
      flex-direction: row;
    }

    .full :is(.who, .why) {
      display: none;
    }
  }

  @keyframes land {
    from {
      filter: brightness(2.2);
      transform: scale(1.45);
    }
  }
</style>
