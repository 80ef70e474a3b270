<!-- @component What the GM may do to a running duel. -->
<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import { m, statName } from '@plot-armor/messages';
  import { rulesOf, type Duel } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import RaiseDialog from './RaiseDialog.svelte';

  let { duel }: { duel: Duel } = $props();

  const room = getRoom();
  const sender = new Sender();
  const callable = $derived(
    duel.turn ? rulesOf(room.view).turnStats.filter((stat) => stat !== duel.called) : [],
  );
  let open = $state<'raise' | 'cancel' | null>(null);
  const onclose = (): null => (open = null);
</script>

<Menu label={m.stage_direct()}>
  {#snippet trigger()}<Clapperboard size={16} />{m.stage_direct()}{/snippet}
  {#each callable as stat (stat)}
    <MenuItem onselect={() => sender.send({ type: 'stat.call', stat })}>
      {m.stage_call({ stat: statName(stat, room.view.settings) })}
    </MenuItem>
  {/each}
  {#if duel.called}<MenuItem onselect={() => sender.send({ type: 'stat.call', stat: null })}>
      {m.stage_uncall()}
    </MenuItem>{/if}
  <MenuItem onselect={() => (open = 'raise')}>{m.stage_raise()}</MenuItem>
  {#if !duel.stakes}
    <MenuItem onselect={() => sender.send({ type: 'stakes.reveal', of: duel.id })}>
      {m.stage_open_envelope()}
    </MenuItem>
  {/if}
  <MenuItem danger onselect={() => (open = 'cancel')}>{m.stage_call_off()}</MenuItem>
</Menu>

{#if open === 'raise'}
  <RaiseDialog {duel} {onclose} />
{:else if open === 'cancel'}
  <Confirm
    title={m.stage_call_off()}
    description={m.stage_call_off_text()}
    action={m.stage_call_off()}
    danger
    busy={sender.busy}
    error={sender.error}
    onconfirm={async () => (await sender.send({ type: 'duel.cancel' })) !== null}
    {onclose}
  />
{:else}
  <Problem text={sender.error} />
{/if}
