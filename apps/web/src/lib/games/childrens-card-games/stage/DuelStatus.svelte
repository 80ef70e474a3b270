<script lang="ts">
  import Bandage from '@lucide/svelte/icons/bandage';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';

  let { character }: { character: Character } = $props();
</script>

{#if character.dead}
  <span class="badge down">{m.stage_dead()}</span>
{:else}
  <span class="badge">
    <RotateCw size="1em" /><span class="wordy">{m.stage_rerolls()}</span>
    {character.rerolls.length}
  </span>
  {#if character.incapacitated}
    <span class="badge down">{m.stage_incapacitated()}</span>
  {:else if character.injuries.length > 0}
    <span class="badge hurt"><Bandage size="1em" /><span class="wordy">{m.stage_injured()}</span></span>
  {/if}
{/if}

<style>
  .hurt {
    --tone: var(--danger);
  }

  .down {
    --tone: var(--ink);
    background: var(--danger);
    letter-spacing: 0;
  }
</style>
