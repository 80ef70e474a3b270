<!-- @component Notes that only the GM reads. They are saved when the box is left. -->
<script lang="ts">
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import { onDestroy, untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';

  interface Props {
    /** Tells these notes from others. */
    name: string;
    label: string;
    hint: string;
    saved: string;
    rows?: number;
    command: (text: string) => NewCommand;
  }

  let { name, label, hint, saved, rows = 4, command }: Props = $props();

  const room = getRoom();
  const sender = new Sender();
  const draft = new Draft<string | null>(`${room.id}:${untrack(() => name)}`, null);
  const text = $derived(draft.value ?? saved);
  const unsaved = $derived(text.trim() !== saved);

  async function save(): Promise<void> {
    const sent = text;
    if (unsaved && !(await sender.send(command(sent), draft))) return;
    // What was typed while the command was out has not been saved.
    if (text === sent) draft.clear();
  }

  // A box that goes away, as with its dialog, is not told that it was left.
  onDestroy(save);
</script>

<TextArea
  {label}
  {name}
  {rows}
  hint={unsaved ? m.prep_notes_unsaved() : hint}
  error={sender.fault('text') ?? sender.error}
  onblur={save}
  bind:value={() => text, (typed) => (draft.value = typed)}
/>
