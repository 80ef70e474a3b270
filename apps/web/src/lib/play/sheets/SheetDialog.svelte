<!-- @component A character's sheet: read by all, edited by its owner and the GM. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import PortraitFields from '$lib/play/looks/PortraitFields.svelte';
  import LinesFields, { linesFrom, typedLines } from '$lib/play/npcs/LinesFields.svelte';
  import { getRoom } from '$lib/room/context';
  import PrivateNotes from '$lib/table/gm/PrivateNotes.svelte';
  import { lookOf } from '$lib/ui/art/people/choose';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import Unsaved from '$lib/ui/Unsaved.svelte';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import type { SheetParts } from '$lib/room/game';
  import Expressions from './Expressions.svelte';
  import RetireButton from './RetireButton.svelte';
  import SheetActions from './SheetActions.svelte';
  import SheetHeader from './SheetHeader.svelte';
  import Story from './Story.svelte';

  interface Props {
    parts: SheetParts;
    character: Character;
    page?: string;
    onclose: () => void;
  }

  let { parts, character, page, onclose }: Props = $props();

  const room = getRoom();
  const characterId = untrack(() => character.id);
  const { Fields, Summary, pages } = $derived(parts);
  const form = new Form(`sheet:${characterId}`, () => ({
    sheet: character.sheet,
    portrait: character.portrait,
    look: lookOf(character),
    expressions: character.expressions ?? [],
    bio: character.bio ?? '',
    lines: typedLines(room.view.characterLines[characterId]),
  }));
  let tab = $state(untrack(() => page) ?? 'sheet');
  let editing = $state(form.dirty);
  const mayEdit = $derived(room.controls(characterId));

  async function save(): Promise<void> {
    // A face that came from the name is stored along with a new name, which would otherwise change it.
    const kept = !character.look && form.value.sheet.name !== character.name && { look: form.value.look };
    const lines = 'lines' in form.changes ? linesFrom(form.value.lines) : undefined;
    if (form.dirty)
      await form.submit({ type: 'character.edit', characterId, ...kept, ...form.changes, lines });
    editing = form.dirty || Boolean(form.uploading);
  }

  function cancel(): void {
    form.clear();
    editing = false;
  }
</script>

{#snippet body(open: string)}
  {const Page = $derived(pages.find(({ value }) => value === open)?.Page)}
  {#if open === 'sheet' && editing && mayEdit}
    <FormFrame {form} onsubmit={save}>
      <Unsaved draft={form} /><PortraitFields {form} /><Fields {form} {character} />
      <FormText {form} path="bio" label={m.memory_bio()} hint={m.memory_bio_hint()} rows={3} />
      {#if room.isGm && character.seatId === null}<LinesFields {form} />{/if}
      <Expressions {form} />
    </FormFrame>
  {:else if open === 'story'}
    <Story {character} {parts} />
  {:else if Page}
    <Page {character} {form} />
  {:else}
    <Summary {character} />
  {/if}
{/snippet}

{#snippet footer()}
  {#if editing}<Button variant="ghost" onclick={cancel}>{m.common_cancel()}</Button>{:else}<SheetActions
      {character}
      {parts}
    />{/if}
  <!-- One button for both, so that the keyboard's focus stays on it. -->
  <Button
    variant={editing ? 'primary' : 'secondary'}
    type="submit"
    form={form.key}
    busy={form.busy}
    onclick={(event) => {
      if (!editing) event.preventDefault();
      editing = true;
    }}
  >
    {#if editing}{m.common_save()}{:else}<Pencil size={16} />{m.sheets_edit()}{/if}
  </Button>
{/snippet}

<Dialog title={character.name} size="lg" {onclose} footer={mayEdit && tab === 'sheet' ? footer : undefined}>
  {#if !(editing && mayEdit && tab === 'sheet')}<SheetHeader {character} />{/if}
  <!-- T9: with no GM a rival is nobody's, and anyone seated may retire it. -->
  {#if room.isDirector && !room.isGm && character.seatId === null}
    <div class="row"><RetireButton {character} {parts} /></div>
  {/if}
  <Tabs
    label={character.name}
    bind:value={tab}
    tabs={[
      { value: 'sheet', label: m.sheets_sheet() },
      ...pages.map(({ value, label }) => ({ value, label: label() })),
      { value: 'story', label: m.memory_story() },
    ]}
    children={body}
  />
  {#if room.isGm && tab === 'sheet' && !editing}
    <PrivateNotes
      name="notes:{characterId}"
      label={m.prep_notes()}
      hint={m.npcs_notes_hint()}
      rows={2}
      saved={room.view.characterNotes[characterId] ?? ''}
      command={(text) => ({ type: 'character.note', characterId, text })}
    />
  {/if}
</Dialog>
