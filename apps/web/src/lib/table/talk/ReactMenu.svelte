<!-- @component A seated player's reactions, behind one button. -->
<script lang="ts">
  import SmilePlus from '@lucide/svelte/icons/smile-plus';
  import { m } from '@plot-armor/messages';
  import { REACTIONS } from '@plot-armor/protocol';
  import { getRoom } from '$lib/room/context';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import { looks } from './reaction-looks';

  const room = getRoom();
</script>

{#if room.view.settings.reactions && !room.view.room.practice}
  <Menu label={m.show_react()} above>
    {#snippet trigger()}<SmilePlus size={20} />{/snippet}
    {#each REACTIONS as reaction (reaction)}
      {const { Icon, name, colour } = looks[reaction]}
      <MenuItem onselect={() => room.connection.react(reaction)}>
        <Icon size={20} color={colour} />{name()}
      </MenuItem>
    {/each}
  </Menu>
{/if}
