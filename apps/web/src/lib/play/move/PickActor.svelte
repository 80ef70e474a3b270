<script lang="ts">
  import Drama from '@lucide/svelte/icons/drama';
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';

  let { cast, onpick }: { cast: Character[]; onpick: (characterId: string | null) => void } = $props();

  const room = getRoom();
</script>

<Menu label={m.stage_act_as()}>
  {#snippet trigger()}<Drama size={16} />{m.stage_act_as()}{/snippet}
  {#each cast as { id, name, portrait } (id)}
    <MenuItem onselect={() => onpick(id)}>
      <Portrait {name} src={room.picture(portrait)} size="1.5rem" />{name}
    </MenuItem>
  {/each}
  {#if room.isGm}<MenuItem onselect={() => onpick(null)}>{m.stage_act_as_gm()}</MenuItem>{/if}
</Menu>
