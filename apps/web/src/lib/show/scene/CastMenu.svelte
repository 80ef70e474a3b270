<!-- @component Puts the viewer's characters on the scene, and takes them off. The GM has everyone's. -->
<script lang="ts">
  import LogIn from '@lucide/svelte/icons/log-in';
  import LogOut from '@lucide/svelte/icons/log-out';
  import UsersRound from '@lucide/svelte/icons/users-round';
  import { m } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  const room = getRoom();
  const sender = new Sender();
  const { cast } = $derived(room.view.stage);
  const characters = $derived(
    inOrder(room.view.characters).filter(
      ({ id, hidden, retired }) => !hidden && !retired && room.controls(id),
    ),
  );
</script>

{#if characters.length > 0}
  <Problem text={sender.error} />
  <Menu label={m.scene_place()} variant="secondary">
    {#snippet trigger()}<UsersRound size={18} />{/snippet}
    {#each characters as { id, name } (id)}
      {const present = $derived(id in cast)}
      <MenuItem onselect={() => sender.send({ type: 'character.place', characterId: id, present: !present })}>
        {#if present}<LogOut size={16} />{m.scene_take_off({ name })}
        {:else}<LogIn size={16} />{m.scene_put_on({ name })}{/if}
      </MenuItem>
    {/each}
  </Menu>
{/if}
