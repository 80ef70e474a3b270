<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Shield from '@lucide/svelte/icons/shield';
  import Swords from '@lucide/svelte/icons/swords';
  import { m, roleName } from '@plot-armor/messages';
  import { shadowsSheetOf, type Character } from '@plot-armor/referee';
  import Status from '$lib/play/cast/Status.svelte';
  import { getRoom } from '$lib/room/context';

  let { character, brief }: { character: Character; brief?: boolean } = $props();

  const room = getRoom();
</script>

{#if room.view.protagonist === character.id}
  <Status Icon={Crown} text={m.cast_protagonist()} tone="gold" {brief} />
{:else if character.id in room.view.claims}
  <Status Icon={Swords} text={m.cast_claimant()} tone="defender" {brief} />
{:else if !brief}
  <span class="badge">{roleName(shadowsSheetOf(character).role)}</span>
{/if}
{#if character.plotArmor}
  <Status Icon={Shield} text={m.cast_plot_armor()} title={m.sheets_armor_on()} tone="gold" {brief} />
{/if}
