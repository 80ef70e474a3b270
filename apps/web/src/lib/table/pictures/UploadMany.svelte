<!-- @component Uploads files one after another. One that is refused is named, and does not stop the rest. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Field from '$lib/ui/Field.svelte';
  import FileZone from '$lib/ui/FileZone.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { takePastes } from './paste';
  import { ACCEPTED, ACCEPTED_MUSIC, formatsText, musicFormatsText, upload, uploadAny } from './upload';

  let { withMusic, ondone }: { withMusic: boolean; ondone: () => void } = $props();

  const { key } = getRoom();
  let queue = $state.raw<File[]>([]);
  let sent = $state(0);
  let share = $state(0);
  let failures = $state<string[]>([]);

  async function take(file: File | undefined, ...more: File[]): Promise<void> {
    if (!file) return void (failures = [m.gm_picture_no_file()]);
    const running = queue.length > 0;
    queue = [...queue, file, ...more];
    if (running) return;
    failures = [];
    for (sent = 0; sent < queue.length; sent++) {
      const next = queue[sent]!;
      share = 0;
      const answer = await (withMusic ? uploadAny : upload)(key, next, (now) => (share = now));
      if (!answer.ok) failures.push(m.pictures_failed({ name: next.name, reason: answer.error.message }));
    }
    queue = [];
    ondone();
  }
</script>

<Field
  label={m.pictures_add()}
  hideLabel
  hint={withMusic ? `${formatsText()} ${musicFormatsText()}` : formatsText()}
>
  {#snippet children(control)}
    <FileZone
      {control}
      accept={withMusic ? `${ACCEPTED},${ACCEPTED_MUSIC}` : ACCEPTED}
      multiple
      {take}
      {@attach (zone: HTMLElement) => takePastes(zone, take)}
    >
      <ImagePlus size={28} />
      <span class="small" role="status">
        {queue.length > 0
          ? m.pictures_uploading({ number: sent + 1, count: queue.length })
          : withMusic
            ? m.music_choose()
            : m.pictures_choose()}
      </span>
      {#if queue.length > 0}
        <progress value={sent + share} max={queue.length} aria-label={m.gm_picture_uploading()}></progress>
      {/if}
    </FileZone>
  {/snippet}
</Field>
{#each failures as failure, index (index)}<Problem text={failure} />{/each}

<style>
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }
</style>
