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
  <span class="badge"><RotateCw size="1em" />{m.stage_rerolls({ count: character.rerolls.length })}</span>
  {#if character.incapacitated}
    <span class="badge hurt">{m.stage_incapacitated()}</span>
  {:else if character.injuries.length > 0}
    <span class="badge hurt">
      <Bandage size="1em" />{m.stage_injuries({ count: character.injuries.length })}
    </span>
  {/if}
{/if}

<style>
  .hurt {
    --tone: var(--danger);
  }
</style>
