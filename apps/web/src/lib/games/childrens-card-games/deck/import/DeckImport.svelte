<!-- @component Takes a deck list, shows it line by line to be put right, and then adds all of it or none. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import {
    readDeckFile,
    readDeckList,
    reviewRows,
    type DeckList,
    type Role,
  } from '@plot-armor/protocol/deck-list';
  import { FILE_LIMITS } from '@plot-armor/protocol/file-faults';
  import { deckOf, type Character } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import { attempt } from '$lib/table/files/attempt';
  import FileField from '$lib/table/files/FileField.svelte';
  import Preview from './Preview.svelte';

  let { character, onclose }: { character: Character; onclose: () => void } = $props();

  const room = getRoom();
  const characterId = untrack(() => character.id);
  /** `list` holds the fixes made to `listed`, so going back and forth with the same text loses none. */
  const blank = { text: '', listed: '', list: null as DeckList | null, previewing: false };
  const draft = new Draft(`${room.id}:deck-list:${characterId}`, blank);
  const [pasting, reading, sender] = [new Task(), new Task(), new Sender()];
  const { list, previewing } = $derived(draft.value);
  const allowance = $derived(character.seatId === null ? null : character.allowance);
  const { faults, cards: sound } = $derived(
    reviewRows(list?.rows ?? [], {
      deck: deckOf(room.view, characterId),
      allowance,
      downtime: room.view.time.downtime,
    }),
  );
  const question = $derived(list?.layout?.question);
  const cards = $derived(question ? null : sound);
  const toFix = $derived(list?.rows.filter((row, index) => row.doubt || faults[index]?.length).length ?? 0);
  const example = $derived(
    [
      m.files_deck_example_creatures(),
      m.files_deck_example_creature(),
      m.files_deck_example_spells(),
      m.files_deck_example_spell(),
    ].join('\n'),
  );
  let preview = $state<Preview>();

  function show(text: string): void {
    const kept = text === draft.value.listed && list?.rows.length ? list : readDeckList(text);
    draft.value = { text, listed: text, list: kept, previewing: true };
    pasting.problem = reading.problem = sender.problem = null;
  }

  function choose(roles: Role[]): void {
    draft.value.list = readDeckList(draft.value.listed, roles);
  }

  async function next(): Promise<void> {
    if (!previewing) await pasting.run(() => attempt(() => show(draft.value.text)));
    else if (!cards) preview?.showFirstFault();
    else if (await sender.send({ type: 'deck.write', characterId, cards })) {
      draft.clear();
      onclose();
    }
  }
</script>

{#snippet footer()}
  {#if previewing}
    <p class="small" role="status" style:color={cards || sender.busy ? 'var(--success)' : 'var(--danger)'}>
      {#if cards || sender.busy}{m.files_deck_ready()}
      {:else if question}{m.files_deck_check_columns()}
      {:else if toFix > 0}{m.files_deck_to_fix({ count: toFix })}
      {:else}{m.files_deck_no_rows()}{/if}
    </p>
    <Problem text={sender.error} />
    <Button variant="ghost" onclick={() => (draft.value.previewing = false)}>{m.files_deck_back()}</Button>
  {/if}
  <Button variant="primary" busy={sender.busy} onclick={next}>
    {previewing ? m.files_deck_save() : m.files_deck_preview()}
  </Button>
{/snippet}

<Dialog title={m.files_deck_title(character)} size={previewing ? 'lg' : 'md'} {onclose} {footer}>
  {#if previewing && draft.value.list}
    <Preview
      bind:this={preview}
      bind:list={draft.value.list}
      faults={sender.busy ? [] : faults}
      {allowance}
      {choose}
    />
  {:else}
    <TextArea
      name="deck-list"
      label={m.files_deck_paste()}
      placeholder={example}
      rows={8}
      spellcheck="false"
      error={pasting.error}
      bind:value={draft.value.text}
    />
    <FileField
      label={m.files_deck_file()}
      hint={m.files_deck_file_hint({ megabytes: FILE_LIMITS.deckBytes / 1e6 })}
      accept=".csv,.tsv,.txt,.ydk,text/*"
      error={reading.error}
      take={(file) => reading.run(() => attempt(async () => show(await readDeckFile(file))))}
    />
  {/if}
</Dialog>

<style>
  p {
    margin-right: auto;
  }
</style>
