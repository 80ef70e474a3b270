<!-- @component The fields of a tournament. Each change replaces the plan, and nothing is sent from here. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { limits, tournamentFormats, type Character } from '@plot-armor/referee';
  import type { FaultAt, Hindered } from '$lib/play/roster/choices';
  import Roster from '$lib/play/roster/Roster.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { TournamentPlan } from './plan';
  import { formatName } from './words';

  interface Props {
    plan: TournamentPlan;
    among: Character[];
    fault: FaultAt;
    hindered?: Hindered;
  }

  let { plan = $bindable(), among, fault, hindered }: Props = $props();

  const HINTS = { knockout: m.tournament_knockout_hint, roundRobin: m.tournament_round_robin_hint };
  const seeded = $derived(plan.format === 'knockout' && !plan.shuffle);
  const change = (changes: Partial<TournamentPlan>): TournamentPlan => (plan = { ...plan, ...changes });
</script>

<TextField
  label={m.gm_title()}
  name="tournament-title"
  placeholder={m.tournament_title_example()}
  error={fault('title')}
  bind:value={() => plan.title, (title) => change({ title })}
/>
<Choice
  label={m.tournament_format()}
  options={tournamentFormats.map((value) => ({
    value,
    label: formatName(value),
    hint: HINTS[value]({ max: limits[value] }),
  }))}
  bind:value={() => plan.format, (format) => change({ format })}
/>
<Roster
  label={m.tournament_entrants({ count: plan.entrants.length })}
  hint={seeded ? m.tournament_seeding() : undefined}
  error={fault('entrants')}
  {among}
  {hindered}
  first={seeded ? 1 : undefined}
  all
  bind:value={() => plan.entrants, (entrants) => change({ entrants })}
/>
<Checkbox
  label={m.tournament_shuffle()}
  bind:checked={() => plan.shuffle, (shuffle) => change({ shuffle })}
/>
