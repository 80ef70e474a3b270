<script lang="ts">
  import { rulesOf } from '@plot-armor/referee';
  import { getGame, type Shot } from '$lib/room/game';
  import CardBack from '$lib/ui/art/CardBack.svelte';
  import CardFace from '$lib/ui/art/CardFace.svelte';
  import Die from '$lib/ui/art/Die.svelte';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getStage } from '$lib/room/stage-context';

  let { shot, onend }: { shot: Shot; onend: () => void } = $props();

  const stage = getStage();
  const game = getGame();
</script>

<div
  class="cut-in"
  aria-hidden="true"
  style:--accent="var(--{shot.tone})"
  style:--length={shot.quick ? '950ms' : '1450ms'}
  onanimationend={(event) => event.target === event.currentTarget && onend()}
>
  <div class="band">
    {#each shot.rivals ? [shot.cast, shot.rivals] : [shot.cast] as side, index (index)}
      <div class={['faces', { rivals: index > 0 }]}>
        {#each side.flatMap((id) => stage.view.characters[id] ?? []) as character (character.id)}
          <Portrait {...faceOf(character, stage, shot.expression)} size={side.length > 1 ? '50%' : '100%'} />
        {/each}
      </div>
    {/each}
    <p class="display">{shot.title}<span>{shot.caption ?? shot.cast.map(stage.name).join(' · ')}</span></p>
    {#if shot.roll}
      <div class="dice">
        {#each shot.roll.dice as face, index (index)}
          <Die
            {face}
            sides={rulesOf(stage.view).sides as 6 | 10}
            tone={game.markDie(shot.roll, face)}
            size="calc({16 / shot.roll.dice.length ** 0.7} * var(--unit))"
          />
        {/each}
      </div>
    {/if}
    {#if shot.card}
      <div class="card">
        <div><CardBack width="var(--card)" /></div>
        <div class="front">
          <CardFace card={shot.card} src={stage.picture(shot.card.picture)} width="var(--card)" />
        </div>
      </div>
    {/if}
  </div>
</div>

<style>
  .cut-in {
    position: absolute;
    z-index: var(--layer-cut-in);
    inset: 0;
    display: grid;
    align-items: center;
    background: rgb(3 5 16 / 0.6);
    opacity: 0;
    pointer-events: none;
    animation: show var(--length) linear;
  }

  .band {
    --unit: min(1cqw, 3cqh);
    --card: calc(22 * var(--unit));
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqw;
    width: 110cqw;
    height: 24cqw;
    margin-left: -5cqw;
    padding-inline: 7cqw;
    border-block: 0.5cqw solid var(--accent);
    background:
      repeating-linear-gradient(transparent 0 1.3cqw, rgb(255 255 255 / 0.07) 1.3cqw 1.5cqw),
      linear-gradient(
        90deg,
        color-mix(in srgb, var(--accent) 60%, black),
        var(--ground) 35% 65%,
        color-mix(in srgb, var(--accent) 60%, black)
      );
    box-shadow: 0 0 6cqw var(--accent);
    transform: rotate(-5deg);
    animation: open 250ms var(--ease-out);
  }

  .faces {
    --from: -60cqw;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    width: 23cqw;
    animation: slide 500ms var(--ease-out);
  }

  .rivals {
    --from: 60cqw;
    order: 2;
  }

  p {
    --from: 70cqw;
    order: 1;
    color: var(--accent);
    font-size: 11cqw;
    text-align: center;
    animation: slide 450ms var(--ease-out);
  }

  span {
    display: block;
    color: var(--text);
    font-size: 3.6cqw;
  }

  .dice {
    display: flex;
    order: 2;
  }

  .card {
    display: grid;
    order: 2;
    transform: rotateY(180deg);
    transform-style: preserve-3d;
    animation: flip 650ms ease-in-out;

    div {
      grid-area: 1 / 1;
      backface-visibility: hidden;
    }

    .front {
      transform: rotateY(180deg);
    }
  }

  @keyframes show {
    5%,
    88% {
      opacity: 1;
    }
  }

  @keyframes open {
    from {
      transform: rotate(-5deg) scaleY(0);
    }
  }

  @keyframes slide {
    from {
      transform: translateX(var(--from));
    }
  }

  @keyframes flip {
    0%,
    30% {
      transform: rotateY(0) scale(0.8);
    }
  }
</style>
