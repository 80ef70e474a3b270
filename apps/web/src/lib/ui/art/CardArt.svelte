<!-- @component An emblem on the ground of a card's kind. It fills its parent. -->
<script lang="ts" module>
  let vocabulary = $state.raw<typeof import('./emblem-vocabulary')>();
</script>

<script lang="ts">
  import { seededBy } from './seed';
  import { fetchCode, network } from '../fetch-code.svelte';

  interface Props {
    /** It suggests the emblem when none is given, or when the server has no drawing of the given one. */
    name: string;
    emblem?: string;
    kind?: string;
  }

  let { name, emblem, kind }: Props = $props();

  let missing = $state<string>();
  const chosen = $derived(emblem === missing ? undefined : emblem);
  const shown = $derived(chosen ?? vocabulary?.suggestEmblem(name));
  const shade = $derived(seededBy(shown ?? '')(-1, 1));

  // The vocabulary is large, so a page fetches it only once it shows a card that needs it.
  $effect(() => {
    if (!chosen && !vocabulary)
      fetchCode(() => import('./emblem-vocabulary')).then((loaded) => (vocabulary = loaded), console.error);
  });
</script>

<span class={['ground', kind]} data-emblem={shown} style:--shade={shade}>
  {#if shown}
    <!-- A drawing that failed while the server was away is asked for again. -->
    {#key network.down}
      <img
        src="/emblems/{shown}.svg"
        alt=""
        draggable="false"
        onerror={() => chosen && !network.down && (missing = chosen)}
      />
    {/key}
  {/if}
</span>

<style>
  .ground {
    --hue: calc(220 + var(--shade) * 180);
    --pattern: repeating-conic-gradient(var(--gleam) 0 10deg, transparent 0 24deg);
    --gleam: rgb(255 255 255 / 0.09);
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    background: var(--pattern), radial-gradient(circle, hsl(var(--hue) 80% 50%), hsl(var(--hue) 70% 14%) 85%);
  }

  .creature {
    --hue: calc(18 + var(--shade) * 18);
  }

  .spell {
    --hue: calc(178 + var(--shade) * 24);
    --pattern: repeating-radial-gradient(circle, var(--gleam) 0 7%, transparent 0 14%);
  }

  .trap {
    --hue: calc(288 + var(--shade) * 24);
    --pattern: repeating-linear-gradient(135deg, var(--gleam) 0 6%, transparent 0 12%);
  }

  img {
    position: absolute;
    top: 6%;
    left: 6%;
    width: 88%;
    height: 88%;
    object-fit: contain;
  }
</style>
