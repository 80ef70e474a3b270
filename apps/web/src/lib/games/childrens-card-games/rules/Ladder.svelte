<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { ladder, MOST_REROLLS, type Rung } from '@plot-armor/referee';
  import { times } from '$lib/ui/art/shapes';
  import { rungParts } from '../rung-text';
  import Grid, { type Cell } from '$lib/show/rulebook/Grid.svelte';

  function cell(rung: Rung): Cell {
    const [text = '', ...rest] = rungParts(rung, 'conflict', false);
    return { text, more: rest.join(' · '), tone: rung.met ? 'success' : 'danger' };
  }

  const rows = $derived(
    times(MOST_REROLLS + 1, (count) => ({
      heading: count === 0 ? m.rules_ladder_first() : m.rules_ladder_reroll({ count }),
      cells: [true, false].map((succeeded) => cell(ladder(count, succeeded, false))),
    })),
  );
</script>

<Grid
  caption={m.rules_ladder()}
  columns={[m.rules_ladder_last(), m.rules_ladder_success(), m.rules_ladder_failure()]}
  {rows}
/>
