<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import Download from '@lucide/svelte/icons/download';
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import House from '@lucide/svelte/icons/house';
  import Armchair from '@lucide/svelte/icons/armchair';
  import MessageSquareShare from '@lucide/svelte/icons/message-square-share';
  import { m } from '@plot-armor/messages';
  import { goto } from '$app/navigation';
  import { getRoom } from '$lib/room/context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';

  const ADVENTURE_DIALOGS = {
    load: () => import('$lib/play/adventure/LoadDialog.svelte'),
    save: () => import('$lib/play/adventure/SaveDialog.svelte'),
    next: () => import('$lib/play/adventure/NextTableDialog.svelte'),
  };

  const room = getRoom();
  let adventure = $state<keyof typeof ADVENTURE_DIALOGS | null>(null);
  let mySeat = $state(false);
  let discord = $state(false);
  let alerts = $state(false);
  let exporting = $state(false);
</script>

<Menu label={m.table_menu()}>
  {#if !room.view.room.practice}<MenuItem onselect={() => (mySeat = true)}>
      <Armchair size={16} />{m.gm_my_seat()}
    </MenuItem>{/if}
  {#if room.isHost || room.link.discord}
    <MenuItem onselect={() => (discord = true)}><MessageSquareShare size={16} />{m.discord_title()}</MenuItem>
  {/if}
  <MenuItem onselect={() => (alerts = true)}><Bell size={16} />{m.seats_alerts()}</MenuItem>
  <MenuItem onselect={() => (exporting = true)}><Download size={16} />{m.files_export()}</MenuItem>
  {#if room.isGm}
    <MenuItem onselect={() => (adventure = 'load')}><FileUp size={16} />{m.adventure_load_menu()}</MenuItem>
    <MenuItem onselect={() => (adventure = 'save')}><FileDown size={16} />{m.adventure_save_menu()}</MenuItem>
  {/if}
  {#if room.isHost}
    <MenuItem onselect={() => (adventure = 'next')}><CopyPlus size={16} />{m.adventure_next_menu()}</MenuItem>
  {/if}
  <MenuItem onselect={() => goto('/')}><House size={16} />{m.table_go_home()}</MenuItem>
</Menu>

{#if mySeat}<Lazy
    load={() => import('$lib/table/seats/MySeatDialog.svelte')}
    props={{ onclose: () => (mySeat = false) }}
  />{/if}
{#if discord}<Lazy
    load={() => import('$lib/table/discord/DiscordDialog.svelte')}
    props={{ onclose: () => (discord = false) }}
  />{/if}
{#if alerts}<Lazy
    load={() => import('$lib/table/alerts/AlertsDialog.svelte')}
    props={{ onclose: () => (alerts = false) }}
  />{/if}
{#if exporting}<Lazy
    load={() => import('$lib/table/files/ExportDialog.svelte')}
    props={{ onclose: () => (exporting = false) }}
  />{/if}
{#if adventure}<Lazy load={ADVENTURE_DIALOGS[adventure]} props={{ onclose: () => (adventure = null) }} />{/if}
