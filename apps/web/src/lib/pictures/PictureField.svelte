<!-- @component Uploads a picture that is chosen, dropped or pasted. The value is the picture's id. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '@plot-armor/messages';
  import { LIMITS } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { takePastes } from './paste';

  interface Props {
    label: string;
    value: string | null;
    /** True during an upload, when the form should not be saved yet. */
    busy?: boolean;
    error?: string | null;
    onchange?: (value: string | null) => void;
  }

  let { label, value = $bindable(), busy = $bindable(), error, onchange }: Props = $props();

  const room = getRoom();
  const upload = new Task();
  const limits = {
    file: LIMITS.pictureBytes / 1e6,
    room: LIMITS.roomPictureBytes / 1e6,
    count: LIMITS.roomPictures,
  };
  let sent = $state(0);
  let over = $state(false);

  function change(pictureId: string | null): void {
    value = pictureId;
    onchange?.(pictureId);
  }

  async function take(file: File | undefined): Promise<void> {
    if (!file || upload.busy) return;
    sent = 0;
    busy = true;
    const answer = await upload.run(() => api.uploadPicture(room.key, file, (share) => (sent = share)));
    busy = false;
    if (answer) change(answer.pictureId);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    over = false;
    const [file] = event.dataTransfer?.files ?? [];
    if (file) void take(file);
    else upload.problem = { code: 'not_a_picture', message: m.gm_picture_no_file() };
  }
</script>

<Field {label} hint={m.gm_picture_limits(limits)} error={upload.error ?? error}>
  {#snippet children(control)}
    <div class={['zone', { over }]} {@attach (zone) => takePastes(zone, take)}>
      <input
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif"
        {...control}
        ondragenter={() => (over = true)}
        ondragleave={() => (over = false)}
        ondragover={(event) => event.preventDefault()}
        ondrop={drop}
        onchange={({ currentTarget }) => {
          void take(currentTarget.files?.[0]);
          currentTarget.value = '';
        }}
      />
      {#if value}<img src={room.picture(value)} alt={m.gm_picture_chosen()} />{:else}<ImagePlus
          size={28}
        />{/if}
      {#if upload.busy}
        <progress value={sent} aria-label={m.gm_picture_uploading()}></progress>
      {:else}
        <span class="small">{value ? m.gm_picture_replace() : m.gm_picture_choose()}</span>
        {#if value}
          <Button variant="ghost" size="sm" label={m.gm_picture_remove()} onclick={() => change(null)}>
            <Trash size={16} />
          </Button>
        {/if}
      {/if}
    </div>
  {/snippet}
</Field>

<style>
  .zone {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 4rem;
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--muted);

    &:hover,
    &.over {
      border-color: var(--accent);
      color: var(--text);
    }

    &:has(input:focus-visible) {
      outline: 2px solid var(--accent);
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: pointer;
    opacity: 0;
  }

  img {
    max-width: 35%;
    height: 3.5rem;
    border-radius: var(--radius);
    object-fit: cover;
  }

  span,
  progress {
    flex: 1;
    accent-color: var(--accent);
  }
</style>
