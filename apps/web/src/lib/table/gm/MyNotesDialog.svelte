<!-- @component A seat's own notes, which nobody else reads. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import PrivateNotes from './PrivateNotes.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
</script>

<Dialog title={m.memory_notes()} {onclose}>
  <PrivateNotes
    name="own-notes:{room.you}"
    label={m.memory_notes()}
    hint={m.memory_notes_hint()}
    rows={12}
    saved={room.view.seatNotes[room.you ?? '']?.text ?? ''}
    command={(text) => ({ type: 'seat.note', text })}
  />
</Dialog>
