<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import { m } from '@plot-armor/messages';
  import { goto } from '$app/navigation';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
</script>

<Menu label={m.table_menu()}>
  <MenuItem onselect={() => goto('/')}><House size={16} />{m.table_go_home()}</MenuItem>
</Menu>
