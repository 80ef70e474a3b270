<!-- @component Asks who takes the places that an item left open, and runs it. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { castOfPlan, hindranceTo, openPlacesOf, type Prepared } from '@plot-armor/referee';
  import Roster from '$lib/play/roster/Roster.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { castable } from './item-form';
  import { itemTitle, obstacleText } from './words';

  let { item, ongone, onclose }: { item: Prepared; ongone: (item: Prepared) => void; onclose: () => void } =
    $props();

  const room = getRoom();
  const sender = new Sender();
  const { plan } = $derived(item);
  const places = $derived(openPlacesOf(plan));
  let picks = $state<string[][]>([[], []]);
  const free = $derived(
    castable(room.view)
      .filter(({ id }) => !castOfPlan(plan).includes(id))
      .toSorted((a, b) => Number(a.seatId === null) - Number(b.seatId === null)),
  );

  function labelOf(index: number): string {
    if (plan.kind !== 'duel') return plan.kind === 'tournament' ? m.prep_open() : m.gm_conflict_who();
    return places[index]?.side === 0 ? m.gm_challenger() : m.gm_defender();
  }

  function hindered(characterId: string): string | undefined {
    // They are in it just before the answer comes.
    const code = sender.busy ? undefined : hindranceTo(room.view, plan, characterId);
    return code && obstacleText(room.view, { code, characterId });
  }

  async function go(): Promise<boolean> {
    const stepUp = $state.snapshot(picks).slice(0, places.length);
    const run = item;
    if (!(await sender.send({ type: 'prep.go', itemId: run.id, stepUp }))) return false;
    // An open dialog would keep the focus from going back to the sheet.
    onclose();
    ongone(run);
    return true;
  }
</script>

<Confirm
  title={m.prep_step_up()}
  description={itemTitle(room.view, item)}
  size="md"
  action={m.prep_go()}
  busy={sender.busy}
  error={sender.error}
  onconfirm={go}
  {onclose}
>
  {#each places as { min, max }, index (index)}
    <Roster
      label={labelOf(index)}
      hint={(min === max ? m.prep_pick_exactly : m.prep_pick_between)({ min, max })}
      among={free.filter(({ id }) => !picks[1 - index]?.includes(id))}
      {max}
      first={max > 1 ? 1 : undefined}
      {hindered}
      error={sender.fault(`stepUp.${index}`)}
      bind:value={() => picks[index] ?? [], (ids) => (picks[index] = ids)}
    />
  {/each}
</Confirm>
