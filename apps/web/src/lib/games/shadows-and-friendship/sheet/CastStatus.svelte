<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Shield from '@lucide/svelte/icons/shield';
  import Swords from '@lucide/svelte/icons/swords';
  import { m, roleName } from '@plot-armor/messages';
  import { shadowsSheetOf, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';

  let { character }: { character: Character } = $props();

  const room = getRoom();
</script>

<div class="row">
  {#if room.view.protagonist === character.id}
    <span class="badge gold"><Crown size={12} />{m.cast_protagonist()}</span>
  {:else if character.id in room.view.claims}
    <span class="badge" style:--tone="var(--defender)"><Swords size={12} />{m.cast_claimant()}</span>
  {:else}
    <span class="badge">{roleName(shadowsSheetOf(character).role)}</span>
  {/if}
  {#if character.plotArmor}
    <span class="badge gold" title={m.sheets_armor_on()}><Shield size={12} />{m.cast_plot_armor()}</span>
  {/if}
</div>

<style>
  .row {
    gap: var(--space-1);
  }

  .gold {
    --tone: var(--gold);
  }
</style>
