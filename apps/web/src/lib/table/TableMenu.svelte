<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Armchair from '@lucide/svelte/icons/armchair';
  import { m } from '@plot-armor/messages';
  import { goto } from '$app/navigation';
  import MySeatDialog from '$lib/seats/MySeatDialog.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';

  let mySeat = $state(false);
</script>

<Menu label={m.table_menu()}>
  <MenuItem onselect={() => (mySeat = true)}><Armchair size={16} />{m.gm_my_seat()}</MenuItem>
  <MenuItem onselect={() => goto('/')}><House size={16} />{m.table_go_home()}</MenuItem>
</Menu>

{#if mySeat}<MySeatDialog onclose={() => (mySeat = false)} />{/if}
