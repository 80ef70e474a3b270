<!-- @component The live bar. It reads the paced view, so it moves only once a die has landed. -->
<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import { m } from '@plot-armor/messages';
  import { fightersOf, outlookOf, type Duel, type Outlook } from '@plot-armor/referee';
  import { hasRoom } from '$lib/room/context';
  import { sideName } from '$lib/room/sides';
  import { sliced } from '$lib/room/sliced.svelte';
  import { getStage } from '$lib/room/stage-context';
  import Cover from '$lib/ui/Cover.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { percents } from '$lib/ui/percent';

  let { duel }: { duel: Duel } = $props();

  const stage = getStage();
  const charted = hasRoom() && !stage.overlay;
  let open = $state(false);
  const solving = sliced(() => outlookOf(stage.view, stage.view.settings.winChance ? duel : null));
  let solved: Outlook | null = null;
  // While a large team's chance is worked out again, the bar stays where it was.
  const outlook = $derived.by(() => (solved = solving.value === undefined ? solved : solving.value));
  const shares = $derived(percents(outlook?.chance ?? 0.5));
  const pending = $derived(fightersOf(duel).some((id) => stage.view.characters[id]?.pending));
  const label = $derived.by(() => {
    if (pending && duel.phase === 'opening') return m.show_chance_pending();
    return outlook?.estimated ? m.show_chance_estimated() : m.show_chance();
  });
  const spoken = $derived(
    duel.duelists.map((id, side) =>
      m.show_chance_of({ name: sideName(stage.view, duel, id), percent: shares[side]! }),
    ),
  );
</script>

{#if outlook}
  <div class="chance">
    <!-- A finished duel has no chance left to show, only how it swung. -->
    <div
      class={duel.phase === 'over' ? 'sr-only' : 'meter'}
      role="img"
      aria-label="{label} · {spoken.join(' · ')}"
    >
      <b class="display">{shares[0]}</b>
      <div class="gauge">
        <span>{label}</span>
        <div class="bar"><i style:width={shares[0]}></i></div>
      </div>
      <b class="display">{shares[1]}</b>
    </div>
    {#if charted && duel.phase === 'over'}<div class="meter"><ChartSpline size={24} /></div>{/if}
    {#if charted}<Cover label={m.show_chance_open()} onclick={() => (open = true)} />{/if}
  </div>
{/if}
{#if open && outlook}
  <Lazy load={() => import('./ChanceDialog.svelte')} props={{ duel, onclose: () => (open = false) }} />
{/if}

<style>
  .chance {
    position: relative;
    border-radius: var(--radius);

    &:hover {
      background: var(--raised);
    }
  }

  .meter {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.15em 0.4em;
  }

  b {
    min-width: 1.9em;
    color: var(--challenger);
    font-size: 1.25em;
    text-align: center;
    white-space: nowrap;

    &:last-child {
      color: var(--defender);
    }
  }

  .gauge {
    width: 7.5em;
    padding-bottom: 0.25em;
  }

  span {
    display: block;
    color: var(--muted);
    font: 700 max(0.6875rem, 0.7em) / 1.1 var(--font-display);
    letter-spacing: 0.04em;
    text-align: center;
    text-transform: uppercase;
  }

  .bar {
    height: 0.5em;
    margin-top: 0.15em;
    background: var(--defender);
    transform: skewX(-24deg);
  }

  i {
    display: block;
    height: 100%;
    background: var(--challenger);
    box-shadow:
      2px 0 0 white,
      0 0 0.8em color-mix(in srgb, var(--challenger) 60%, transparent);
    transition: width 700ms var(--ease-out);
  }
</style>
