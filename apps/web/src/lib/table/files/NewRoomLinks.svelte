<!-- @component The players' links to a room that has just been made. They are shown only this once. -->
<script lang="ts">
  import { distinctName, m } from '@plot-armor/messages';
  import { links, type ImportAnswer } from '@plot-armor/protocol';
  import { goto } from '$app/navigation';
  import Button from '$lib/ui/Button.svelte';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  let { made, origin, onclose }: { made: ImportAnswer; origin: string; onclose: () => void } = $props();
</script>

<Dialog title={m.files_imported(made)} sticky {onclose}>
  <p class="muted">{made.seats.length > 0 ? m.files_imported_links() : m.files_imported_alone()}</p>
  {#each made.seats as seat (seat.seatId)}
    {const link = $derived(links.seat(origin, made.roomId, seat.token))}
    {const name = $derived(distinctName(seat, made.seats))}
    <div class="beside">
      <TextField label={m.files_seat_link({ name })} value={link} readonly />
      <CopyButton text={link} />
    </div>
  {/each}
  {#snippet footer()}
    <Button variant="primary" onclick={() => goto(links.seat('', made.roomId, made.token))}>
      {m.files_open_table()}
    </Button>
  {/snippet}
</Dialog>

<style>
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
