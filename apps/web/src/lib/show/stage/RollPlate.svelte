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
    brief?: boolean;
    /** A small plate, for a roll that is not the one on the stage. */
    beside?: boolean;
    /** The next move has been told, so its die takes the last one's place. */
    waiting?: boolean;
    /** They stand in until there is a roll. */
    children?: Snippet;
  }

  let { beat, brief = false, beside = false, waiting = false, children }: Props = $props();

  const stage = getStage();
  const { roll, after } = $derived(beat);
  const rolling = $derived(roll !== null && stage.feed.rolling?.seq === roll.seq);
  const game = getGame();
  const sides = $derived(rulesOf(stage.view).sides as 6 | 10);
  const verdict = $derived(roll && !rolling ? game.verdict(roll, after, stage.view) : null);
  const marks = { success: m.stage_mark_success, match: m.stage_mark_match, miss: m.stage_mark_miss };
</script>

{#if waiting}
  <div class="plate">
    <div class="dice" style:--count={1}><Die {sides} face={null} size="var(--size)" /></div>
    <p class="words who">{m.stage_die_waits()}</p>
  </div>
{:else if roll}
  <div class={['plate', verdict?.mark, { brief: brief || beside, beside }]}>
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
        <bdi>{stage.name(roll.characterId)}</bdi> · <span>{statName(roll.stat, stage.view.settings)}</span>
      </p>
      {#if verdict && !brief && !beside}
        <p class="muted">{verdict.why}</p>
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
    --room: var(--dice-room, 11em);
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
    min-height: 6.6em;
    font-size: 0.875em;
    line-height: 1.25;
  }

  .headline {
    color: var(--tone);
    font-size: 2em;
  }

  .who {
    font-weight: 600;

    span {
      display: inline-block;
    }
  }

  .note {
    color: var(--tone);
  }

  .brief {
    --room: 6em;

    .words {
      min-height: 0;
    }

    .headline {
      font-size: 1.4em;
    }
  }

  .plate.beside {
    --room: 4em;
    flex: none;
    flex-direction: row;
    text-align: start;

    small {
      display: none;
    }
  }

  @container stage (width < 34rem) {
    .plate {
      --room: var(--dice-room, 7em);
      flex: 0 1 18em;
      flex-direction: row;
      gap: 0.6em;
      text-align: start;
    }

    .dice {
      gap: 0.35em;
    }

    small {
      letter-spacing: 0;
    }

    .words {
      min-height: 0;
      line-height: 1.15;
    }

    .headline {
      font-size: 1.35em;
    }
  }

  @keyframes land {
    from {
      filter: brightness(2.2);
      scale: 1.45;
    }
  }
</style>
