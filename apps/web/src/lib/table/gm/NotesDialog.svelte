<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const draft = new Draft<string | null>(`${room.id}:notes`, null);
  const text = $derived(draft.value ?? room.view.notes);
  const unsaved = $derived(text.trim() !== room.view.notes);

  async function save(): Promise<boolean> {
    if (unsaved && !(await sender.send({ type: 'notes.write', text }))) return false;
    draft.clear();
    return true;
  }
</script>

<Confirm
  title={m.gm_notes()}
  description={m.gm_notes_help()}
  size="md"
  action={m.common_save()}
  busy={sender.busy}
  {draft}
  onconfirm={save}
  {onclose}
>
  <TextArea
    label={m.gm_notes()}
    hideLabel
    name="notes"
    rows={14}
    hint={unsaved ? m.gm_notes_unsaved() : undefined}
    error={sender.fault('text') ?? sender.error}
    bind:value={() => text, (typed) => (draft.value = typed)}
  />
</Confirm>
