<script lang="ts">
  import Bandage from '@lucide/svelte/icons/bandage';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';

  let { character }: { character: Character } = $props();
</script>

{#if character.dead}
  <span class="badge hurt">{m.stage_dead()}</span>
{:else}
  <span class="badge">
    <RotateCw size="1em" /><span class="wordy">{m.stage_rerolls()}</span>
    {character.rerolls.length}
  </span>
  {#if character.injuries.length > 0 || character.incapacitated}
    <span class="badge hurt">
      <Bandage size="1em" />
      <span class="wordy">{character.incapacitated ? m.stage_incapacitated() : m.stage_injured()}</span>
    </span>
  {/if}
{/if}

<style>
  .hurt {
    --tone: var(--danger);
  }
</style>
