<!-- @component A tick box for each part of a table. Characters cannot come without their players. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { TablePart } from '@plot-armor/protocol/table-parts';
  import { getRoom } from '$lib/room/context';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import { partWords } from './parts';

  let { offered, chosen = $bindable() }: { offered: readonly TablePart[]; chosen: TablePart[] } = $props();

  const room = getRoom();
  const words = $derived(partWords(room.view));

  function choose(part: TablePart, on: boolean): void {
    const changed = [part];
    if (part === (on ? 'characters' : 'players')) changed.push('players', 'characters');
    chosen = offered.filter((each) => (changed.includes(each) ? on : chosen.includes(each)));
  }
</script>

<fieldset class="stack">
  <legend class="eyebrow">{m.adventure_parts()}</legend>
  {#each offered as part (part)}
    <Checkbox {...words[part]} bind:checked={() => chosen.includes(part), (on) => choose(part, on)} />
  {/each}
</fieldset>

<style>
  fieldset {
    --gap: var(--space-2);
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: var(--space-2);
  }
</style>
