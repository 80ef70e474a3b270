<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import { m } from '@plot-armor/messages';
  import { awaited, type Character, type Duel } from '@plot-armor/referee';
  import Emblem from '$lib/ui/art/Emblem.svelte';
  import { getGame } from '$lib/room/game';
  import { getStage } from '$lib/room/stage-context';
  import LifePoints from './LifePoints.svelte';
  import Track from './Track.svelte';

  let { duel, character, mirrored }: { duel: Duel; character: Character; mirrored: boolean } = $props();

  const stage = getStage();
  const { id, name } = $derived(character);
  const { DuelStatus } = getGame();
  const portrait = $derived(stage.picture(character.portrait));
  // A Chinese character is more than twice as wide as a condensed letter.
  const letters = $derived(name.replace(/\p{Script=Han}/gu, '...').length);
  const active = $derived(awaited(duel).includes(id));
  const won = $derived(duel.winner === id);
  const { roll } = $derived(duel.beat);
</script>

<div class={['banner', { mirrored, active, won, lost: duel.winner && !won }]}>
  <div class="backing">
    <div class="art">
      {#if portrait}<img src={portrait} alt="" />{:else}<span><Emblem {name} /></span>{/if}
    </div>
  </div>
  <div class="figures">
    <LifePoints {duel} {character} />
    {#if DuelStatus}<DuelStatus {character} />{/if}
    {#if roll?.cheer === id && roll.successes > 0}
      <span class="badge cheer"><Megaphone size="1em" />{stage.name(roll.characterId)}</span>
    {/if}
  </div>
  <div class="plate">
    {#if active}<span class="cue">{m.stage_to_play()}</span>{/if}
    <h3 class="display" title={name} style:--letters={letters}>{name}</h3>
  </div>
</div>
<Track {name} marked={duel.boxes[id] ?? 0} length={duel.track} {won} {mirrored} />

<style>
  .banner {
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    min-height: var(--banner-height, 7em);
    max-height: 135cqw;
    transition: filter 400ms;
  }

  .backing {
    position: absolute;
    z-index: -1;
    inset: 0;
    border-block: 2px solid var(--accent);
    background: linear-gradient(
      100deg,
      color-mix(in srgb, var(--accent) 10%, var(--ground)) 30%,
      color-mix(in srgb, var(--accent) 24%, var(--ground))
    );
    clip-path: polygon(0 0, 100% 0, calc(100% - 1.4em) 100%, 0 100%);
    container-type: size;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
      background: linear-gradient(transparent calc(100% - 4.2em), rgb(4 7 22 / 0.92) calc(100% - 0.8em));
    }
  }

  .art {
    width: min(100%, 100cqh);
    height: 100%;
    mask: linear-gradient(90deg, black 78%, transparent);
    transition: filter 400ms;
  }

  .art > * {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: var(--face);
  }

  .figures {
    display: flex;
    flex-direction: column;
    align-items: flex-end;
    gap: 0.25em;
    padding: 0.5em 1.1em 0;
  }

  .plate {
    padding: 0 0.7em 0.35em;
  }

  h3 {
    display: -webkit-box;
    overflow: hidden;
    padding-inline: 0.1em;
    font-size: clamp(1em, min(10cqw, 160cqw / var(--letters)), 2em);
    line-height: 1.1;
    text-shadow: 0 0.05em 0.2em black;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .cue {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0.1em 0.6em;
    background: var(--accent);
    color: var(--ink);
    font: 700 0.85em var(--font-display);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .cheer {
    --tone: var(--success);
  }

  .active,
  .won {
    filter: drop-shadow(0 0 0.7em color-mix(in srgb, var(--accent) 65%, transparent));
  }

  .won {
    --accent: var(--gold);
  }

  .lost .art {
    filter: grayscale(1) brightness(0.6);
  }

  .mirrored {
    text-align: end;

    .backing,
    img {
      scale: -1 1;
    }

    .figures {
      align-items: flex-start;
    }

    .cue {
      inset: 0 0 auto auto;
    }
  }

  @container (width < 13rem) {
    .figures {
      padding-inline: 0.4em;

      /* A narrow banner keeps its face clear: these are in the cast panel too. */
      :global(.wordy) {
        position: absolute;
        overflow: hidden;
        width: 1px;
        height: 1px;
        clip-path: inset(50%);
      }
    }
  }
</style>
