<!-- @component Opens a tournament, or the controls of the one that the room has. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import OpenDialog from './OpenDialog.svelte';
  import RunDialog from './RunDialog.svelte';

  const room = getRoom();
  const { tournament } = $derived(room.view);
  const tournamentId = $derived(tournament?.id);
  /** The controls close with their tournament. */
  let open = $derived.by<boolean | undefined>(() => void tournamentId);
  let drawing = $state(false);
</script>

<Button
  size="sm"
  label={tournament ? undefined : m.tournament_open()}
  aria-haspopup="dialog"
  onclick={() => (tournament ? (open = true) : (drawing = true))}
>
  <Trophy size={16} />{#if tournament}{m.tournament_name()}{/if}
</Button>
{#if drawing}<OpenDialog onclose={() => (drawing = false)} />{/if}
{#if open && tournament}<RunDialog {tournament} onclose={() => (open = false)} />{/if}
