<!-- @component Uploads a picture that is chosen, dropped or pasted, or takes one from the library. The value is the picture's id. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Images from '@lucide/svelte/icons/images';
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '@plot-armor/messages';
  import { picturesIn } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Field from '$lib/ui/Field.svelte';
  import FileZone from '$lib/ui/FileZone.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { takePastes } from './paste';
  import { ACCEPTED, formatsText, upload as send } from './upload';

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
  const hasLibrary = $derived(picturesIn(room.view).size > 0);
  let picking = $state(false);
  let sent = $state(0);

  function change(pictureId: string | null): void {
    value = pictureId;
    onchange?.(pictureId);
  }

  async function take(file: File | undefined): Promise<void> {
    if (!file || upload.busy) return;
    sent = 0;
    busy = true;
    const answer = await upload.run(() => send(room.key, file, (share) => (sent = share)));
    busy = false;
    if (answer) change(answer.pictureId);
  }

  function onpick(pictureId: string): void {
    picking = false;
    upload.problem = null;
    change(pictureId);
  }

  function chosen(file: File | undefined): void {
    if (file) void take(file);
    else upload.problem = { code: 'not_a_picture', message: m.gm_picture_no_file() };
  }
</script>

<Field {label} hint={formatsText()} error={upload.error ?? error}>
  {#snippet children(control)}
    <FileZone
      {control}
      accept={ACCEPTED}
      take={chosen}
      {@attach (zone: HTMLElement) => takePastes(zone, take)}
    >
      {#if room.picture(value)}<img src={room.picture(value)} alt={m.gm_picture_chosen()} />{:else}<ImagePlus
          size={28}
        />{/if}
      {#if upload.busy}
        <progress value={sent} aria-label={m.gm_picture_uploading()}></progress>
      {:else}
        <span class="small">{value ? m.gm_picture_replace() : m.gm_picture_choose()}</span>
        {#if hasLibrary}
          <Button size="sm" label={m.pictures_pick()} aria-haspopup="dialog" onclick={() => (picking = true)}>
            <Images size={16} />
          </Button>
        {/if}
        {#if value}
          <Button variant="ghost" size="sm" label={m.gm_picture_remove()} onclick={() => change(null)}>
            <Trash size={16} />
          </Button>
        {/if}
      {/if}
    </FileZone>
  {/snippet}
</Field>

{#if picking}
  <Lazy load={() => import('./LibraryDialog.svelte')} props={{ onpick, onclose: () => (picking = false) }} />
{/if}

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
