<!-- @component A duelist's Advantage boxes and the Victory box. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { m } from '@plot-armor/messages';
  import { times } from '$lib/ui/art/shapes';

  interface Props {
    name: string;
    marked: number;
    length: number;
    won?: boolean;
    mirrored?: boolean;
  }

  let { name, marked, length, won = false, mirrored = false }: Props = $props();

  let before: number | undefined;
  /** How many boxes were lit a moment ago, so that a cleared one can shatter. */
  let were = $state(0);
  $effect.pre(() => {
    were = before ?? marked;
    before = marked;
  });
</script>

<div class={['track', { mirrored }]} role="img" aria-label={m.stage_boxes({ name, marked, length })}>
  {#each times(length, (index) => index) as index (index)}
    <span class={['box', { lit: index < marked, fresh: index >= were }]}>
      {#if index >= marked && index < were}<i></i><i></i><i></i>{/if}
    </span>
  {/each}
  <span class={['victory', { won, near: marked === length && !won }]}>
    <Star size="1.1em" fill={won ? 'currentColor' : 'none'} />
  </span>
</div>

<style>
  .track {
    display: flex;
    flex: none;
    gap: 0.28em;
    height: 1.45em;
    padding-inline: 0.2em;
  }

  .mirrored {
    transform: scaleX(-1);
  }

  span {
    position: relative;
    flex: 1;
    border: 1px solid color-mix(in srgb, var(--accent) 60%, transparent);
    background: rgb(4 7 22 / 0.75);
    transform: skewX(var(--slant));
  }

  .lit {
    border-color: white;
    background: linear-gradient(color-mix(in srgb, var(--accent) 35%, white), var(--accent) 55%);
    box-shadow: 0 0 0.9em -0.1em var(--accent);

    &.fresh {
      animation: light 700ms var(--ease-out);
    }
  }

  i {
    position: absolute;
    inset: 0;
    background: var(--accent);
    opacity: 0;
    clip-path: polygon(0 0, 60% 0, 35% 55%, 0 100%);
    animation: shatter 900ms ease-in;
    --fly: -1.2em, 2em;

    &:nth-child(2) {
      clip-path: polygon(60% 0, 100% 0, 100% 70%, 35% 55%);
      --fly: 1.4em, 1em;
    }

    &:nth-child(3) {
      clip-path: polygon(35% 55%, 100% 70%, 100% 100%, 0 100%);
      --fly: 0.3em, 2.8em;
    }
  }

  .victory {
    display: grid;
    place-items: center;
    border-color: var(--gold);
    color: var(--gold);
  }

  .near {
    box-shadow: 0 0 1em var(--gold);
    animation: light 700ms 2 var(--ease-out);
  }

  .won {
    background: var(--gold);
    box-shadow: 0 0 1.6em var(--gold);
    color: var(--ink);
  }

  :global(.compact) .track {
    height: 1.2em;
  }

  @keyframes light {
    from {
      filter: brightness(2.5);
      transform: skewX(var(--slant)) scale(1.5);
    }
  }

  @keyframes shatter {
    from {
      opacity: 1;
    }

    to {
      transform: translate(var(--fly)) rotate(70deg);
    }
  }
</style>
