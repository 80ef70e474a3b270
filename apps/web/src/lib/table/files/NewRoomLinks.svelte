<!-- @component The players' links to a room that has just been made. They are shown only this once. -->
<script lang="ts">
  import { distinctName, m } from '@plot-armor/messages';
  import { links, type ImportAnswer } from '@plot-armor/protocol';
  import { goto } from '$app/navigation';
  import Button from '$lib/ui/Button.svelte';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { linkToSend } from '$lib/ui/copy';
  import Problem from '$lib/ui/Problem.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  let { made, origin, onclose }: { made: ImportAnswer; origin: string; onclose: () => void } = $props();

  let warned = $state(false);

  /** A stray Esc must not throw the links away, so only a button of its own closes the dialog. */
  function close(): void {
    if (made.seats.length > 0) warned = true;
    else onclose();
  }
</script>

<Dialog title={m.files_imported(made)} sticky bind:open={() => true, () => {}} onclose={close}>
  <p class="muted">{made.seats.length > 0 ? m.files_imported_links() : m.files_imported_alone()}</p>
  {#each made.seats as seat (seat.seatId)}
    {const link = $derived(linkToSend(links.seat(origin, made.roomId, seat.token)))}
    {const name = $derived(distinctName(seat, made.seats))}
    <div class="beside">
      <TextField label={m.files_seat_link({ name })} value={link} readonly />
      <CopyButton text={link} />
    </div>
  {/each}
  {#snippet footer()}
    {#if warned}
      <Problem text={m.files_links_once()} />
      <Button variant="ghost" onclick={onclose}>{m.files_links_leave()}</Button>
    {/if}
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
