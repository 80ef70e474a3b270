<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { ImportAnswer } from '@plot-armor/protocol';
  import { FILE_LIMITS, mustBeWithin } from '@plot-armor/protocol/file-faults';
  import { untrack } from 'svelte';
  import { api } from '$lib/room/api';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { attempt } from './attempt';
  import FileField from './FileField.svelte';
  import { keepNewRoom } from './keep-new-room';
  import NewRoomLinks from './NewRoomLinks.svelte';
  import Progress from './Progress.svelte';
  import { ServerFacts } from './server-facts.svelte';

  let { password: typed, onclose }: { password: string; onclose: () => void } = $props();

  const task = new Task();
  let password = $state(untrack(() => typed));
  const server = new ServerFacts();
  let chosen: File | undefined;
  let sent = $state(0);
  let made = $state.raw<ImportAnswer | null>(null);

  async function take(file: File): Promise<void> {
    chosen = file;
    const answer = await task.run(async () => {
      sent = 0;
      const size = await attempt(() => mustBeWithin(file.size, FILE_LIMITS.roomBytes));
      return size.ok ? api.importRoom(file, password, (share) => (sent = share)) : size;
    });
    if (answer) made = keepNewRoom(answer);
  }
</script>

{#if made}
  <NewRoomLinks {made} origin={server.origin} {onclose} />
{:else}
  <Dialog title={m.files_import_room()} sticky={task.busy} {onclose}>
    <p class="muted">{m.files_import_room_about()}</p>
    {#if server.passwordRequired}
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
  </Dialog>
{/if}

<style>
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
