<!-- @component The tools of the GM, or the host, that are needed now and then. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Images from '@lucide/svelte/icons/images';
  import Settings from '@lucide/svelte/icons/settings';
  import Trash from '@lucide/svelte/icons/trash';
  import Users from '@lucide/svelte/icons/users';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { m } from '@plot-armor/messages';
  import type { Component } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import DeleteRoomDialog from '$lib/table/seats/DeleteRoomDialog.svelte';
  import SeatsDialog from '$lib/table/seats/SeatsDialog.svelte';
  import SeeAsDialog from '$lib/table/seats/SeeAsDialog.svelte';
  import type { GmParts } from '$lib/room/game';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import CorrectionsDialog from '$lib/play/corrections/CorrectionsDialog.svelte';
  import LibraryDialog from '$lib/table/pictures/LibraryDialog.svelte';
  import SettingsDialog from '$lib/table/gm/SettingsDialog.svelte';

  let { parts }: { parts: GmParts } = $props();

  const room = getRoom();
  let Open = $state.raw<Component<{ parts: GmParts; onclose: () => void }> | null>(null);
</script>

<Menu label={room.isGm ? m.gm_more() : m.nogm_more()}>
  {#if room.isGm}
    <MenuItem onselect={() => (Open = CorrectionsDialog)}><Wrench size={16} />{m.gm_corrections()}</MenuItem>
    <MenuItem onselect={() => (Open = LibraryDialog)}><Images size={16} />{m.pictures_library()}</MenuItem>
    <MenuItem onselect={() => (Open = SeeAsDialog)}><Eye size={16} />{m.gm_see_as()}</MenuItem>
  {/if}
  <MenuItem onselect={() => (Open = SeatsDialog)}><Users size={16} />{m.gm_seats()}</MenuItem>
  <MenuItem onselect={() => (Open = SettingsDialog)}><Settings size={16} />{m.gm_settings()}</MenuItem>
  <MenuItem danger onselect={() => (Open = DeleteRoomDialog)}>
    <Trash size={16} />{m.gm_delete_room()}
  </MenuItem>
</Menu>

{#if Open}<Open {parts} onclose={() => (Open = null)} />{/if}
