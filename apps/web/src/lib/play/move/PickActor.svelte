<!-- @component Lists whom this seat may act for, the awaited first. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Drama from '@lucide/svelte/icons/drama';
  import { m } from '@plot-armor/messages';
  import { DropdownMenu } from 'bits-ui';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import type { Acting } from './acting.svelte';
  import AwayBadge from './AwayBadge.svelte';

  let { acting }: { acting: Acting } = $props();

  const room = getRoom();
  const isAwaited = ({ id }: { id: string }): boolean => acting.awaited.includes(id);
  const piloted = $derived(acting.cast.filter(({ id }) => id in room.view.autopilot));
  const played = $derived(
    acting.cast
      .filter((each) => !piloted.includes(each))
      .sort((a, b) => Number(isAwaited(b)) - Number(isAwaited(a))),
  );
  let unfolded = $state(false);
</script>

{#snippet items(characters: typeof played)}
  {#each characters as { id, name, portrait } (id)}
    <MenuItem onselect={() => acting.choose(id)}>
      <Portrait {name} src={room.picture(portrait)} size="1.5rem" />{name}
      {#if isAwaited({ id })}<span class="badge" style:--tone="var(--gold)">{m.move_awaited()}</span>{/if}
      <AwayBadge characterId={id} />
    </MenuItem>
  {/each}
{/snippet}

<Menu label={m.stage_act_as()}>
  {#snippet trigger()}<Drama size={16} /><span class="word">{m.stage_act_as()}</span>{/snippet}
  {@render items(played)}
  {#if room.isGm}<MenuItem onselect={() => acting.choose(null)}>{m.stage_act_as_gm()}</MenuItem>{/if}
  {#if piloted.length > 0}
    <DropdownMenu.Item class="button ghost sm" closeOnSelect={false} onSelect={() => (unfolded = !unfolded)}>
      <Bot size={16} />{(unfolded ? m.move_hide_autopilot : m.move_show_autopilot)({ count: piloted.length })}
    </DropdownMenu.Item>
    {#if unfolded}{@render items(piloted)}{/if}
  {/if}
</Menu>

<style>
  @media (width < 40rem) {
    .word {
      display: none;
    }
  }
</style>
