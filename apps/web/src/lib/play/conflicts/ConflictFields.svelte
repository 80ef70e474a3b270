<!-- @component The fields of a conflict or a contest. Each change replaces the plan, and nothing is sent from here. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import { limits, rulesOf, type Character } from '@plot-armor/referee';
  import { asOptions } from '$lib/play/cast/choices';
  import { withChosen, type FaultAt, type Hindered } from '$lib/play/roster/choices';
  import Roster from '$lib/play/roster/Roster.svelte';
  import { getRoom } from '$lib/room/context';
  import { namesOf } from '$lib/room/duel-name';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import Select from '$lib/ui/Select.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import type { ConflictPlan } from './plan';

  interface Props {
    /** With its characters named, unless `open`. */
    plan: ConflictPlan;
    among: Character[];
    /** Who is in it cannot be changed. */
    fixed?: boolean;
    /** A place may be left blank, for whoever steps up. */
    open?: boolean;
    fault: FaultAt;
    hindered?: Hindered;
  }

  let { plan = $bindable(), among, fixed, open, fault, hindered }: Props = $props();

  const room = getRoom();
  const { kind } = $derived(plan);
  const kinds = $derived([
    { value: 'single' as const, label: m.gm_conflict_single() },
    { value: 'opposed' as const, label: m.gm_conflict_opposed() },
    { value: 'group' as const, label: m.gm_conflict_group() },
  ]);
  const stats = $derived([
    { value: null, label: m.gm_stat_any() },
    ...rulesOf(room.view).stats.map((stat) => ({ value: stat, label: statName(stat, room.view.settings) })),
  ]);
  const outcomes = $derived(
    kind === 'opposed'
      ? { win: victoryOf(plan.characterId), lose: victoryOf(plan.rivalId) }
      : {
          win: { label: m.gm_conflict_win(), placeholder: m.gm_conflict_win_example() },
          lose: { label: m.gm_conflict_lose(), placeholder: m.gm_conflict_lose_example() },
        },
  );
  const change = (changes: Partial<ConflictPlan>): ConflictPlan => (plan = { ...plan, ...changes });

  function victoryOf(id: string): { label: string; placeholder: string } {
    const name = id ? namesOf(room.view, [id]) : m.prep_open();
    return { label: m.gm_if_wins({ name }), placeholder: m.gm_opposed_example({ name }) };
  }

  /** To pick the other one of the two is to trade their places. */
  function pick(place: 'characterId' | 'rivalId', picked: string): void {
    const traded = (id: string): string => (id && id === picked ? plan[place] : id);
    change({ characterId: traded(plan.characterId), rivalId: traded(plan.rivalId), [place]: picked });
  }
</script>

{#snippet who(place: 'characterId' | 'rivalId', label: string)}
  <Select
    {label}
    options={asOptions(room.view, withChosen(room.view, among, [plan[place]]), open)}
    disabled={fixed}
    error={hindered?.(plan[place])}
    bind:value={() => plan[place], (id) => pick(place, id)}
  />
{/snippet}

{#if open || (!fixed && among.length > 1)}
  <Choice
    label={m.gm_conflict_kind()}
    hideLabel
    options={kinds}
    bind:value={() => kind, (kind) => change({ kind })}
  />
{/if}
<p class="muted">
  {{ single: m.gm_conflict_help, opposed: m.gm_opposed_help, group: m.gm_group_help }[kind]()}
</p>
{#if kind === 'group'}
  <Roster
    label={m.gm_conflict_who()}
    {among}
    max={limits.group}
    {hindered}
    error={fault('characters')}
    bind:value={() => plan.group, (group) => change({ group })}
  />
{:else}
  <Columns least="12rem">
    {@render who('characterId', m.gm_conflict_who())}
    {#if kind === 'opposed'}{@render who('rivalId', m.gm_opposed_against())}{/if}
  </Columns>
{/if}
<Columns least="12rem">
  {#each ['win', 'lose'] as const as side (side)}
    <TextArea
      {...outcomes[side]}
      name="conflict-{side}"
      error={fault(`stakes.${side}`)}
      bind:value={() => plan[side], (text) => change({ [side]: text })}
    />
  {/each}
</Columns>
<Choice label={m.gm_stat()} options={stats} bind:value={() => plan.stat, (stat) => change({ stat })} />
{#if room.isGm}<Checkbox
    label={m.gm_seal()}
    hint={m.gm_seal_hint()}
    bind:checked={() => plan.sealed, (sealed) => change({ sealed })}
  />{/if}
