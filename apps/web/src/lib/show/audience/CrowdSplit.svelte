<!-- @component How the spectators have picked, drawn like the win chance above it. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Duel } from '@plot-armor/referee';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import { percents } from '$lib/ui/percent';

  let { duel, picks }: { duel: Duel; picks: number[] } = $props();

  const stage = getStage();
  const [challenger = 0, defender = 0] = $derived(picks);
  const shares = $derived(percents(challenger / (challenger + defender)));
  const label = $derived(m.audience_split({ count: challenger + defender }));
  const spoken = $derived(
    duel.duelists.map((id, side) =>
      m.show_chance_of({ name: sideName(stage.view, duel, id), percent: shares[side]! }),
    ),
  );
</script>

<div role="img" aria-label={[label, ...spoken].join(' · ')}>
  <b class="display">{shares[0]}</b>
  <span style:--share={shares[0]}>{label}</span>
  <b class="display">{shares[1]}</b>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0 0.4em 0.25em;
  }

  b {
    min-width: 2.4em;
    color: var(--challenger);
    text-align: center;

    &:last-child {
      color: var(--defender);
    }
  }

  span {
    min-width: 10.7em;
    padding-bottom: 0.4em;
    background: linear-gradient(90deg, var(--challenger) var(--share), var(--defender) 0) bottom / 100% 0.25em
      no-repeat;
    color: var(--muted);
    font: 700 max(0.6875rem, 0.7em) / 1.1 var(--font-display);
    letter-spacing: 0.04em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
