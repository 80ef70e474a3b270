<!-- @component Asks who takes the places that an item left open, and runs it. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { castOfPlan, hindranceTo, openPlacesOf, type Prepared } from '@plot-armor/referee';
  import Roster from '$lib/play/roster/Roster.svelte';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { castable } from './item-form';
  import type { Runner } from './runner.svelte';
  import { itemTitle, obstacleText } from './words';

  let { item, runner }: { item: Prepared; runner: Runner } = $props();

  const room = getRoom();
  const { sender } = $derived(runner);
  const { plan } = $derived(item);
  const places = $derived(openPlacesOf(plan));
  let picks = $state<string[][]>([[], []]);
  const free = $derived(castable(room.view).filter(({ id }) => !castOfPlan(plan).includes(id)));
  const players = $derived(free.filter(({ seatId }) => seatId));
  const npcs = $derived(free.filter(({ seatId }) => !seatId));
  let npcsAsked = $state(false);
  const offered = $derived(npcsAsked || players.length === 0 ? [...players, ...npcs] : players);

  function labelOf(index: number): string {
    if (plan.kind !== 'duel') return plan.kind === 'tournament' ? m.prep_open() : m.gm_conflict_who();
    return places[index]?.side === 0 ? m.gm_challenger() : m.gm_defender();
  }

  function hindered(characterId: string): string | undefined {
    // They are in it just before the answer comes.
    const code = sender.busy ? undefined : hindranceTo(room.view, plan, characterId);
    return code && obstacleText(room.view, { code, characterId });
  }
</script>

<Confirm
  title={m.prep_step_up()}
  description={itemTitle(room.view, item)}
  size="md"
  action={m.prep_go()}
  busy={sender.busy}
  error={sender.error}
  onconfirm={() => runner.run(item, $state.snapshot(picks).slice(0, places.length))}
  onclose={() => (runner.question = null)}
>
  {#each places as { min, max }, index (index)}
    <Roster
      label={labelOf(index)}
      hint={(min === max ? m.prep_pick_exactly : m.prep_pick_between)({ min, max })}
      among={offered.filter(({ id }) => !picks[1 - index]?.includes(id))}
      {max}
      first={max > 1 ? 1 : undefined}
      {hindered}
      error={sender.fault(`stepUp.${index}`)}
      bind:value={() => picks[index] ?? [], (ids) => (picks[index] = ids)}
    />
  {/each}
  {#if offered.length < free.length}
    <div><Button size="sm" onclick={() => (npcsAsked = true)}>{m.prep_npcs_too()}</Button></div>
  {/if}
</Confirm>
