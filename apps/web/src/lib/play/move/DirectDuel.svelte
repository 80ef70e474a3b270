<!-- @component What the GM may do to a running duel, or with no GM what anyone may ask for. -->
<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import { m, statName } from '@plot-armor/messages';
  import { rulesOf, runningDuels, type Duel } from '@plot-armor/referee';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import { duelName } from '$lib/room/duel-name';
  import { Sender } from '$lib/room/sender.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import RaiseDialog from './RaiseDialog.svelte';

  let { duel }: { duel: Duel } = $props();

  const room = getRoom();
  const sender = new Sender();
  const duelId = $derived(duel.id);
  const callable = $derived(
    duel.turn && room.isGm ? rulesOf(room.view).turnStats.filter((stat) => stat !== duel.called) : [],
  );
  /** A dialog stays with the duel that it was opened for, whatever takes the stage meanwhile. */
  let raising = $state.raw<Duel>();
  let cancelling = $state.raw<Duel>();
</script>

{#key duelId}
  <Menu label={m.stage_direct()} variant="secondary">
    {#snippet trigger()}<Megaphone size={16} /><span>{m.stage_direct()}</span>{/snippet}
    {#if runningDuels(room.view).length > 1}<p class="eyebrow">{duelName(room.view, duel)}</p>{/if}
    {#each callable as stat (stat)}
      <MenuItem onselect={() => sender.send({ type: 'stat.call', stat, duelId })}>
        {m.stage_call({ stat: statName(stat, room.view.settings) })}
      </MenuItem>
    {/each}
    {#if duel.called}
      <MenuItem onselect={() => sender.send({ type: 'stat.call', stat: null, duelId })}>
        {m.stage_uncall()}
      </MenuItem>
    {/if}
    <MenuItem onselect={() => (raising = duel)}>{m.stage_raise()}</MenuItem>
    {#if !duel.stakes}
      <MenuItem onselect={() => sender.send({ type: 'stakes.reveal', of: duelId })}>
        {m.stage_open_envelope()}
      </MenuItem>
    {/if}
    {#if duelId !== room.view.duel?.id && room.isHost}
      <MenuItem onselect={() => sender.send({ type: 'duel.feature', duelId })}>{m.gm_feature()}</MenuItem>
    {/if}
    <MenuItem danger onselect={() => (cancelling = duel)}>{m.stage_call_off()}</MenuItem>
  </Menu>
{/key}
<Problem text={sender.error} />

{#if raising}<RaiseDialog duel={raising} onclose={() => (raising = undefined)} />{/if}
{#if cancelling}
  <ConfirmCommand
    command={{ type: 'duel.cancel', duelId: cancelling.id }}
    title={m.stage_call_off()}
    description={m.stage_call_off_text()}
    action={m.stage_call_off()}
    danger
    onclose={() => (cancelling = undefined)}
  >
    <p class="eyebrow">{duelName(room.view, cancelling)}</p>
  </ConfirmCommand>
{/if}

<style>
  :global([role='menu']) > p {
    padding: var(--space-2) var(--space-3);
  }
</style>
