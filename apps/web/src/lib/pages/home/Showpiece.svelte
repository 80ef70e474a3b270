<!-- @component The home page's picture: a duel at its last roll, drawn with the stage's own parts. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Look } from '@plot-armor/referee';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import Die from '$lib/ui/art/Die.svelte';
  import Drawing from '$lib/ui/art/Drawing.svelte';
  import { drawPerson } from '$lib/ui/art/people/draw';
  import Track from '$lib/show/stage/Track.svelte';

  const hero: Look = {
    skin: 'tan',
    mouth: 'grin',
    hair: 'spiky',
    hairColor: 'red',
    streak: 'gold',
    outfit: 'jacket',
    outfitColor: 'blue',
    trimColor: 'white',
    holding: 'cards',
  };
  const rival: Look = {
    skin: 'pale',
    eyes: 'sharp',
    eyeColor: 'red',
    mouth: 'smirk',
    hair: 'swept',
    hairColor: 'white',
    streak: 'purple',
    outfit: 'coat',
    outfitColor: 'purple',
    trimColor: 'black',
  };
  const sides = $derived([
    { side: 'challenger', look: hero, name: m.home_show_hero(), marked: 5 },
    { side: 'defender', look: rival, name: m.home_show_rival(), marked: 3 },
  ]);
</script>

<div class="showpiece" aria-hidden="true">
  {#each sides as { side, look, name, marked } (side)}
    <div class="side {side}" style:--accent="var(--{side})">
      <div class="art">
        <Drawing shapes={drawPerson(look)} viewBox="-200 50 400 430" fit="xMidYMax meet" />
      </div>
      <p class="display">{name}</p>
      <Track {name} {marked} length={5} mirrored={side === 'defender'} />
    </div>
  {/each}
  <div class="cards">
    <div>
      <CardFace
        width="15cqw"
        card={{ name: m.home_show_creature(), kind: 'creature', emblem: 'spiked-dragon-head' }}
      />
    </div>
    <div><CardBack width="15cqw" /></div>
    <div>
      <CardFace width="15cqw" card={{ name: m.home_show_trap(), kind: 'trap', emblem: 'scroll-quill' }} />
    </div>
  </div>
  <div class="die"><Die sides={10} face={9} tone="success" size="15cqw" /></div>
</div>

<style>
  .showpiece {
    position: relative;
    display: flex;
    justify-content: space-between;
    container-type: inline-size;
  }

  .side {
    display: grid;
    gap: 0.3em;
    width: 35cqw;
    font-size: 2.4cqw;
  }

  .art {
    height: 27cqw;
    background: radial-gradient(circle at 50% 70%, var(--accent) -60%, var(--panel) 80%);
    border-bottom: 3px solid var(--accent);
    clip-path: polygon(10% 0, 100% 0, 90% 100%, 0 100%);
  }

  .defender {
    text-align: end;

    .art {
      scale: -1 1;
    }
  }

  p {
    font-size: 1.7em;
  }

  .cards {
    display: contents;
  }

  .cards div,
  .die {
    position: absolute;
    left: 42.5cqw;
  }

  .cards div {
    top: 0;
    transform-origin: 50% 150%;

    &:first-child {
      z-index: 1;
      rotate: -15deg;
    }

    &:last-child {
      rotate: 15deg;
    }
  }

  .die {
    z-index: 1;
    bottom: 0;
    filter: drop-shadow(0 0 2.5cqw var(--success));
    rotate: 10deg;
  }
</style>
