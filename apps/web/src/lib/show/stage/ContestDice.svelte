<!-- @component Everyone in a contest, side by side, each with their dice. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { rulesOf, type Contest } from '@plot-armor/referee';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import Die from '$lib/ui/art/Die.svelte';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import TumblingDie from './drama/TumblingDie.svelte';

  interface Props extends Pick<Contest, 'characters' | 'rolls' | 'results'> {
    slim: boolean;
  }

  let { characters, rolls, results, slim }: Props = $props();

  const stage = getStage();
  const game = getGame();
  const sides = $derived(rulesOf(stage.view).sides as 6 | 10);
  const { rolling } = $derived(stage.feed);
  const roomy = $derived(!slim && characters.length <= 4);

  function standing(id: string): { text: string; mark?: string; expression?: string } {
    const [roll, result] = [rolls[id], results[id]];
    if (rolling?.characterId === id) return { text: m.stage_rolling() };
    if (!roll) return { text: m.scene_to_roll() };
    if (!result) return { text: m.scene_may_reroll(), mark: 'miss', expression: 'shocked' };
    return result.met
      ? { text: game.verdict(roll, [], stage.view).headline, mark: 'success', expression: 'happy' }
      : { text: m.scene_failed(), mark: 'miss', expression: 'sad' };
  }
</script>

<ul class={['plain-list', { slim, roomy }]} style:--count={Math.min(4, characters.length)}>
  {#each characters as id (id)}
    {const character = $derived(stage.view.characters[id])}
    {const roll = $derived(rolls[id])}
    {const { text, mark, expression } = $derived(standing(id))}
    <li class={mark}>
      <p class="who">
        {#if character && roomy}<Portrait {...faceOf(character, stage, expression)} size="1.7em" />{/if}
        <bdi class={{ truncate: !roomy }}>{character?.name}</bdi>
      </p>
      <div class="dice" style:--dice={(rolling?.characterId === id ? rolling : roll)?.dice.length ?? 1}>
        {#if rolling?.characterId === id}
          {#each rolling.dice, index}<TumblingDie {sides} {index} size="var(--size)" />{/each}
        {:else if roll}
          {#each roll.dice as face, index (index)}
            <Die {sides} {face} tone={game.markDie(roll, face)} size="var(--size)" />
          {/each}
        {:else}
          <span class="unthrown"><Die {sides} face={null} size="var(--size)" /></span>
        {/if}
      </div>
      <p class="result">{text}</p>
      {#if roll && roomy && characters.length === 2 && rolling?.characterId !== id}
        <p class="why muted">{game.verdict(roll, [], stage.view).why}</p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --die-room: 3.6em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 0.4em;
    padding: 0.2em 0.3em 0.45em;
  }

  .roomy {
    --die-room: calc(9em - var(--count) * 1em);
  }

  li {
    --tone: var(--muted);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15em;
    width: calc(100% / var(--count));
    padding-inline: 0.2em;
    line-height: 1.15;
    text-align: center;
  }

  .success {
    --tone: var(--success);
  }

  .miss {
    --tone: var(--danger);
  }

  .who {
    display: flex;
    align-items: center;
    gap: 0.3em;
    max-width: 100%;
    font-size: max(0.75rem, 0.9em);
    font-weight: 600;
  }

  .roomy .who {
    flex: 1;
    text-align: start;
  }

  .dice {
    --size: calc(var(--die-room) / (var(--dice) * 0.6 + 1.1));
    display: flex;
    align-items: center;
    gap: 0.1em;
    height: calc(var(--die-room) / 1.7);
  }

  .unthrown {
    opacity: 0.4;
  }

  .result {
    color: var(--tone);
    font: 700 max(0.75rem, 0.9em) / 1.1 var(--font-display);
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }

  .why {
    font-size: max(0.75rem, 0.8em);
  }

  .slim {
    --die-room: 2.9em;
    gap: 0.1em 0.6em;
    justify-content: start;
    padding-block: 0.15em;

    li {
      flex-direction: row;
      gap: 0.3em;
      width: auto;
      max-width: 100%;
    }

    .who {
      max-width: 7em;
    }
  }

  @container stage (width < 34rem) {
    .roomy {
      --die-room: calc(6.4em - var(--count) * 0.5em);

      .who {
        flex-wrap: wrap;
        align-content: start;
        justify-content: center;
        gap: 0.1em 0.3em;
        text-align: center;
      }
    }
  }
</style>
