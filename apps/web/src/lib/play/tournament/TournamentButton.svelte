<!-- @component Opens the controls of the room's tournament. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { m } from '@plot-armor/messages';
  import type { Tournament } from '@plot-armor/referee';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import RunDialog from './RunDialog.svelte';

  let { tournament }: { tournament: Tournament } = $props();
</script>

<!-- The controls close with their tournament. -->
{#key tournament.id}
  <DialogButton size="sm" label={m.tournament_name()}>
    <Trophy size={16} /><span>{m.tournament_name()}</span>
    {#snippet dialog(onclose)}<RunDialog {tournament} {onclose} />{/snippet}
  </DialogButton>
{/key}
