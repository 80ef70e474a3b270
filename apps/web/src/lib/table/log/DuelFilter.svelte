<!-- @component Narrows the log to one duel. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { View } from '@plot-armor/referee';
  import Select from '$lib/ui/Select.svelte';
  import { duelName, type LoggedDuel } from './duels';

  interface Props {
    view: View;
    duels: LoggedDuel[];
    only: string | null;
    onchange: (duelId: string | null) => void;
  }

  let { view, duels, only, onchange }: Props = $props();
</script>

<Select
  label={m.log_narrow()}
  hideLabel
  options={[
    { value: null, label: m.log_everything() },
    ...duels.map((duel) => ({ value: duel.id, label: duelName(duel, view) })),
  ]}
  bind:value={() => only, onchange}
/>
