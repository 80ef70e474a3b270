<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { defaultSettings, shadowsRules, turnOutcome } from '@plot-armor/referee';
  import Grid, { type Cell } from '$lib/show/rulebook/Grid.svelte';

  const signed = (change: number): string => (change > 0 ? `+${change}` : `−${-change}`);

  function cell(successes: number, final: boolean): Cell {
    const before = { own: final ? defaultSettings.track : 2, rival: 2 };
    const after = turnOutcome(shadowsRules, defaultSettings, before, { successes, final });
    if (after === 'victory') return { text: m.rules_moves_victory(), tone: 'success' };
    if (after === 'defeat') return { text: m.rules_moves_defeat(), tone: 'danger' };
    const change = signed(after.own - before.own);
    const rival = after.rival - before.rival;
    return {
      text: rival ? m.rules_moves_both({ change, rival: signed(rival) }) : m.rules_moves_own({ change }),
    };
  }

  const rows = $derived(
    [0, 1, 2, 3].map((successes) => ({
      heading: successes,
      cells: [cell(successes, false), cell(successes, true)],
    })),
  );
</script>

<Grid
  caption={m.rules_moves()}
  columns={[m.rules_successes(), m.rules_moves_turn(), m.rules_moves_final()]}
  {rows}
/>
