<!-- @component The fields of a duel. Each change replaces the plan, and nothing is sent from here. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { sidesOf, startsByAgreement, type Character, type Track } from '@plot-armor/referee';
  import type { FaultAt, Hindered } from '$lib/play/roster/choices';
  import { getRoom } from '$lib/room/context';
  import { namesOf } from '$lib/room/duel-name';
  import type { GmParts } from '$lib/room/game';
  import MusicField from '$lib/table/pictures/MusicField.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import DuelSide from './DuelSide.svelte';
  import Forecast from './Forecast.svelte';
  import { hasTeams, lineupOf, withCaptain, type DuelPlan } from './plan';
  import TrackChoice from './TrackChoice.svelte';

  interface Props {
    /** With both duelists named, unless `open`. */
    plan: DuelPlan;
    /** The track while the plan has none. */
    suggested: Track;
    among: Character[];
    challengers?: Character[];
    /** Its duelists cannot be changed, as in a match. */
    fixed?: boolean;
    /** A side may be left blank, for whoever steps up. */
    open?: boolean;
    /** Leaves out what only the GM decides. */
    proposal?: boolean;
    Prizes?: GmParts['Prizes'];
    fault: FaultAt;
    hindered?: Hindered;
  }

  let {
    plan = $bindable(),
    suggested,
    among,
    challengers = among,
    fixed = false,
    open,
    proposal,
    Prizes,
    fault,
    hindered,
  }: Props = $props();

  const room = getRoom();
  const lineup = $derived(lineupOf(plan));
  const everyone = $derived(sidesOf(lineup).flat());
  const npcs = $derived(
    everyone.filter((id) => room.view.characters[id]?.seatId === null && !room.view.autopilot[id]),
  );
  const except = (ids: string[]): Character[] => among.filter(({ id }) => !ids.includes(id));
  const change = (changes: Partial<DuelPlan>): DuelPlan => (plan = { ...plan, ...changes });
</script>

<div class="sides">
  <DuelSide
    side="challenger"
    captains={challengers}
    others={except([...lineup.duelists, ...plan.partners[1]])}
    error={fault('stakes.win')}
    {fixed}
    {open}
    {hindered}
    bind:captain={() => plan.challenger, (id) => (plan = withCaptain(plan, 'challenger', id))}
    bind:partners={() => plan.partners[0], (ids) => change({ partners: [ids, plan.partners[1]] })}
    bind:outcome={() => plan.win, (win) => change({ win })}
  />
  <DuelSide
    side="defender"
    captains={proposal ? except([plan.challenger]) : among}
    others={except([...lineup.duelists, ...plan.partners[0]])}
    error={fault('stakes.lose')}
    {fixed}
    {open}
    {hindered}
    bind:captain={() => plan.defender, (id) => (plan = withCaptain(plan, 'defender', id))}
    bind:partners={() => plan.partners[1], (ids) => change({ partners: [plan.partners[0], ids] })}
    bind:outcome={() => plan.lose, (lose) => change({ lose })}
  />
</div>
{#if !proposal || startsByAgreement(room.view)}
  <TrackChoice
    forTeams={hasTeams(plan) ? suggested : undefined}
    bind:value={() => plan.track, (track) => change({ track })}
  />
{/if}
{#if everyone.every((id) => id in room.view.characters)}<Forecast
    {lineup}
    track={plan.track ?? suggested}
  />{/if}
{#if !proposal}
  {#if Prizes}<Prizes
      characterIds={everyone}
      picks={plan.prizes}
      onchange={(prizes) => change({ prizes })}
    />{/if}
  <MusicField none={m.music_of_scene()} bind:value={() => plan.music, (music) => change({ music })} />
  <Checkbox
    label={m.gm_seal()}
    hint={m.gm_seal_hint()}
    bind:checked={() => plan.sealed, (sealed) => change({ sealed })}
  />
  {#if npcs.length > 0}
    <Checkbox
      label={m.gm_autopilot({ names: namesOf(room.view, npcs) })}
      hint={m.gm_autopilot_hint()}
      bind:checked={() => plan.autopilot, (autopilot) => change({ autopilot })}
    />
  {/if}
{/if}

<style>
  .sides {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
