<!-- @component Picks any number of seats. -->
<script lang="ts">
  import type { Seat } from '@plot-armor/referee';
  import Checkbox from '$lib/ui/Checkbox.svelte';

  let { label, seats, value = $bindable() }: { label: string; seats: Seat[]; value: string[] } = $props();

  function pick(seatId: string, picked: boolean): void {
    value = picked ? [...value, seatId] : value.filter((id) => id !== seatId);
  }
</script>

<fieldset class="row">
  <legend class="sr-only">{label}</legend>
  {#each seats as { id, name } (id)}
    <Checkbox label={name} bind:checked={() => value.includes(id), (picked) => pick(id, picked)} />
  {/each}
</fieldset>

<style>
  fieldset {
    gap: var(--space-1) var(--space-4);
    overflow-y: auto;
    max-height: 6rem;
    padding: var(--space-1);
  }
</style>
