<!-- @component For the GM of a room where nothing is prepared. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import PilotButton from './PilotButton.svelte';
  import { isUnplayed } from './parts';

  const room = getRoom();
</script>

<div class="row">
  <p class="muted small">{m.adventure_offer()}</p>
  <PilotButton withSettings={isUnplayed(room.view)} />
  <DialogButton variant="ghost" size="sm">
    {m.adventure_load_menu()}
    {#snippet dialog(onclose)}<Lazy
        load={() => import('./LoadDialog.svelte')}
        props={{ onclose }}
      />{/snippet}
  </DialogButton>
</div>
