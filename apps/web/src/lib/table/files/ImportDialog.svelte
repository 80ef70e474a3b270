<script lang="ts">
  import { distinctName, m } from '@plot-armor/messages';
  import { links, type ImportAnswer } from '@plot-armor/protocol';
  import { FILE_LIMITS, mustBeWithin } from '@plot-armor/protocol/file-faults';
  import type { Ruleset } from '@plot-armor/referee';
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { api } from '$lib/room/api';
  import { saveSeat } from '$lib/room/seats';
  import { Task } from '$lib/room/task.svelte';
  import { unkeptLinks } from '$lib/room/unkept-links.svelte';
  import Button from '$lib/ui/Button.svelte';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { attempt } from './attempt';
  import FileField from './FileField.svelte';
  import Progress from './Progress.svelte';

  let { password: typed, onclose }: { password: string; onclose: () => void } = $props();

  const task = new Task();
  let password = $state(untrack(() => typed));
  let passwordRequired = $state(false);
  let origin = $state(location.origin);
  let chosen: File | undefined;
  let sent = $state(0);
  let made = $state.raw<ImportAnswer | null>(null);

  onMount(async () => {
    const server = await api.server();
    if (!server.ok) return;
    passwordRequired = server.value.passwordRequired;
    origin = server.value.publicUrl ?? origin;
  });

  async function take(file: File): Promise<void> {
    chosen = file;
    const answer = await task.run(async () => {
      sent = 0;
      const size = await attempt(() => mustBeWithin(file.size, FILE_LIMITS.roomBytes));
      return size.ok ? api.importRoom(file, password, (share) => (sent = share)) : size;
    });
    if (!answer) return;
    made = answer;
    const { roomId, seatId, token, title, name, ruleset } = answer;
    saveSeat({ roomId, seatId, token, title, name, ruleset: ruleset as Ruleset, gm: true });
    unkeptLinks.set(roomId, true);
  }
</script>

{#snippet footer()}
  <Button
    variant="primary"
    onclick={() => made && goto(links.seat('', made.roomId, made.token))}
    {@attach (button: HTMLElement) => button.focus()}
  >
    {m.files_open_table()}
  </Button>
{/snippet}

<Dialog
  title={made ? m.files_imported(made) : m.files_import_room()}
  footer={made ? footer : undefined}
  sticky={task.busy || made !== null}
  {onclose}
>
  {#if made}
    <p class="muted">{made.seats.length > 0 ? m.files_imported_links() : m.files_imported_alone()}</p>
    {#each made.seats as seat (seat.seatId)}
      {const link = $derived(links.seat(origin, made.roomId, seat.token))}
      {const name = $derived(distinctName(seat, made.seats))}
      <div class="beside">
        <TextField label={m.files_seat_link({ name })} value={link} readonly />
        <CopyButton text={link} />
      </div>
    {/each}
  {:else}
    <p class="muted">{m.files_import_room_about()}</p>
    {#if passwordRequired}
      <form
        class="beside"
        onsubmit={(event) => (event.preventDefault(), chosen && !task.busy && take(chosen))}
      >
        <TextField type="password" label={m.home_password()} bind:value={password} />
        {#if task.problem?.code === 'wrong_password'}<Button type="submit">
            {m.home_try_password()}
          </Button>{/if}
      </form>
    {/if}
    <FileField
      label={m.files_room_file()}
      hint={m.files_room_file_limit({ megabytes: FILE_LIMITS.roomBytes / 1e6 })}
      accept=".json,application/json"
      error={task.error}
      {take}
    />
    {#if task.busy && sent < 1}
      <Progress text={m.files_sending({ percent: Math.floor(sent * 100) })} share={sent} />
    {:else if task.busy}
      <Progress text={m.files_storing()} />
    {/if}
  {/if}
</Dialog>

<style>
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
