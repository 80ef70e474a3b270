<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Shield from '@lucide/svelte/icons/shield';
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { getStage } from '$lib/room/stage-context';

  let { character }: { character: Character } = $props();

  const stage = getStage();
</script>

{#if stage.view.protagonist === character.id}
  <span class="badge"><Crown size="1em" /><span class="wordy">{m.stage_protagonist()}</span></span>
{/if}
{#if character.plotArmor}
  <span class="badge">
    <Shield size="1em" fill="currentColor" /><span class="wordy">{m.stage_plot_armor()}</span>
  </span>
{/if}

<style>
  span {
    --tone: var(--gold);
  }
</style>
