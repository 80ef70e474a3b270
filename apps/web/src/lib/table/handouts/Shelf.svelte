<!-- @component Every handout that this viewer has been given. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import SceneHandouts from './SceneHandouts.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
</script>

<Dialog title={m.gm_handouts()} size="sm" {onclose}>
  <SceneHandouts feed={room.feed} roomId={room.id} all />
</Dialog>
