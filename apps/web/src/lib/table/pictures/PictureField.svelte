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
  import FileZone from '$lib/ui/FileZone.svelte';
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

  function chosen(file: File | undefined): void {
    if (file) void take(file);
    else upload.problem = { code: 'not_a_picture', message: m.gm_picture_no_file() };
  }
</script>

<Field {label} hint={m.gm_picture_limits(limits)} error={upload.error ?? error}>
  {#snippet children(control)}
    <FileZone
      {control}
      accept="image/png,image/jpeg,image/webp,image/gif"
      take={chosen}
      {@attach (zone: HTMLElement) => takePastes(zone, take)}
    >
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
    </FileZone>
  {/snippet}
</Field>

<style>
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
