<script lang="ts">
  import Bandage from '@lucide/svelte/icons/bandage';
  import Skull from '@lucide/svelte/icons/skull';
  import { injuryName, m, severityName } from '@plot-armor/messages';
  import { severities, type Character } from '@plot-armor/referee';
  import RerollBoxes from './RerollBoxes.svelte';

  let { character }: { character: Character } = $props();
</script>

<div class="row">
  {#if character.dead}
    <span class="badge"><Skull size={12} />{m.cast_dead()}</span>
  {:else}
    <RerollBoxes unspent={character.rerolls} />
    {#each severities as severity (severity)}
      {const hurts = $derived(character.injuries.filter((injury) => injury.severity === severity))}
      {#if hurts.length > 0}
        <span class="badge" title={hurts.map((injury) => `${injuryName(injury)} ${injury.note}`).join('\n')}>
          <Bandage size={12} />{severityName(severity)}{hurts.length > 1 ? ` ×${hurts.length}` : ''}
        </span>
      {/if}
    {/each}
    {#if character.incapacitated}<span class="badge">{m.cast_incapacitated()}</span>{/if}
  {/if}
</div>

<style>
  .row {
    --tone: var(--danger);
    gap: var(--space-1);
  }
</style>
