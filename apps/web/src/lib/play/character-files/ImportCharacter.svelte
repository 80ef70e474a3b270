<!-- @component Reads a character file, shows who is in it, and adds them. -->
<script lang="ts">
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { CharacterFile } from '@plot-armor/protocol/character-file';
  import { FILE_LIMITS, mustBeWithin } from '@plot-armor/protocol/file-faults';
  import { SvelteMap } from 'svelte/reactivity';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { attempt } from '$lib/table/files/attempt';
  import FileField from '$lib/table/files/FileField.svelte';
  import { withZod } from '$lib/table/files/load';
  import { unpackPictures, uploadPictures } from '$lib/table/files/pictures';
  import Progress from '$lib/table/files/Progress.svelte';

  interface Props {
    /** Makes the `character.create` command. */
    creation: (character: object) => NewCommand;
    finish: (characterId: string | null) => void;
  }

  let { creation, finish }: Props = $props();

  const room = getRoom();
  const [reading, upload, sender] = [new Task(), new Task(), new Sender()];
  const uploaded = new SvelteMap<string, string>();
  let found = $state.raw<{ file: CharacterFile; pictures: Map<string, Blob>; fields(): object } | null>(null);

  async function read(chosen: File): Promise<typeof found> {
    mustBeWithin(chosen.size, FILE_LIMITS.characterBytes);
    const { creationOf, readCharacterFile } = await withZod(
      () => import('@plot-armor/protocol/character-file'),
    );
    const file = await readCharacterFile(
      [new Uint8Array(await chosen.arrayBuffer())],
      room.view.room.ruleset,
    );
    return { file, pictures: unpackPictures(file), fields: () => creationOf(file, uploaded) };
  }

  async function take(chosen: File): Promise<void> {
    if (upload.busy) return;
    uploaded.clear();
    upload.problem = sender.problem = null;
    found = await reading.run(() => attempt(() => read(chosen)));
  }

  async function add({ fields, pictures }: NonNullable<typeof found>): Promise<void> {
    await upload.run(() => uploadPictures(room.key, pictures, uploaded));
    if (upload.problem) return;
    finish(await sender.send(creation(fields())));
  }
</script>

<div class="stack">
  <FileField
    label={m.files_character_file()}
    hint={m.files_character_file_hint()}
    accept=".json,application/json"
    error={reading.error}
    {take}
  />
  {#if found}
    {const {
      sheet,
      cards = [],
      injuries = [],
      relationships = [],
      portrait,
      look,
      pictures,
    } = $derived(found.file)}
    {const data = $derived(pictures.find(({ id }) => id === portrait)?.data)}
    <div class="who">
      <Portrait name={sheet.name} {look} src={data ? `data:image/webp;base64,${data}` : null} size="4.5rem" />
      <div>
        <h3 class="display prose">{sheet.name}</h3>
        {#if cards.length > 0}
          <p>{m.files_character_deck({ cards: cards.reduce((sum, { copies }) => sum + copies, 0) })}</p>
        {/if}
        {#if injuries.length + relationships.length > 0}
          <p>
            {m.files_character_brings({ injuries: injuries.length, relationships: relationships.length })}
          </p>
        {/if}
        <p class="muted small">{m.files_character_fresh()}</p>
      </div>
    </div>
    {#if upload.busy && uploaded.size < pictures.length}
      {const count = $derived(pictures.length)}
      <Progress
        text={m.files_uploading_pictures({ number: uploaded.size + 1, count })}
        share={uploaded.size / count}
      />
    {/if}
    <Problem text={upload.error ?? sender.error} />
    <Button variant="primary" busy={upload.busy || sender.busy} onclick={() => found && add(found)}>
      {m.files_character_add()}
    </Button>
  {/if}
</div>

<style>
  .stack :global([role='alert']) {
    white-space: pre-line;
  }

  .who {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  h3 {
    font-size: var(--text-lg);
  }
</style>
