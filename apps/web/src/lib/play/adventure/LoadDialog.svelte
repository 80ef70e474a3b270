<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { LoadAnswer } from '@plot-armor/protocol/adventures';
  import { FILE_LIMITS, mustBeWithin } from '@plot-armor/protocol/file-faults';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { retriable } from '$lib/room/retry';
  import { Task } from '$lib/room/task.svelte';
  import { attempt } from '$lib/table/files/attempt';
  import FileField from '$lib/table/files/FileField.svelte';
  import Progress from '$lib/table/files/Progress.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import NextEpisode from './NextEpisode.svelte';
  import PilotButton from './PilotButton.svelte';
  import { isUnplayed } from './parts';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const task = new Task();
  let withSettings = $state(isUnplayed(room.view));
  let sent = $state(0);
  let loaded = $state.raw<LoadAnswer | null>(null);

  async function take(file: File): Promise<void> {
    const purpose = `adventure:${room.id}:${file.name}:${file.size}:${file.lastModified}`;
    const answer = await task.run(async () => {
      sent = 0;
      const size = await attempt(() => mustBeWithin(file.size, FILE_LIMITS.adventureBytes));
      if (!size.ok) return size;
      return retriable(purpose, (secret) =>
        api.loadAdventure(room.key, file, { secret, settings: `${withSettings}` }, (share) => (sent = share)),
      );
    });
    loaded = answer ?? loaded;
  }
</script>

{#snippet footer()}
  <Button variant="primary" onclick={onclose} {@attach (button: HTMLElement) => button.focus()}>
    {m.adventure_done()}
  </Button>
{/snippet}

<Dialog title={m.adventure_load()} sticky={task.busy} footer={loaded ? footer : undefined} {onclose}>
  {#if loaded}
    <p role="status">{m.adventure_loaded(loaded)}</p>
    {#if loaded.notesHandout}<p>{m.adventure_notes_moved({ title: loaded.notesHandout })}</p>{/if}
  {:else}
    <p class="muted">{m.adventure_load_about()}</p>
    <Checkbox label={m.adventure_load_settings()} disabled={task.busy} bind:checked={withSettings} />
    <div class="faults">
      <FileField
        label={m.adventure_file()}
        hint={m.files_room_file_limit({ megabytes: FILE_LIMITS.adventureBytes / 1e6 })}
        accept=".json,application/json"
        error={task.error}
        {take}
      />
    </div>
    {#if task.busy && sent < 1}
      <Progress text={m.files_sending({ percent: Math.floor(sent * 100) })} share={sent} />
    {:else if task.busy}
      <Progress text={m.adventure_storing()} />
    {:else}
      <div class="row"><PilotButton {withSettings} onloaded={onclose} /><NextEpisode /></div>
    {/if}
  {/if}
</Dialog>

<style>
  .faults :global([role='alert']) {
    white-space: pre-line;
  }
</style>
