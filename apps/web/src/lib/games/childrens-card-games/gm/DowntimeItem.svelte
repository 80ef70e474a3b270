<script lang="ts">
  import Coffee from '@lucide/svelte/icons/coffee';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import type { Sender } from '$lib/room/sender.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';

  let { sender }: { sender: Sender } = $props();

  const room = getRoom();
  const { downtime } = $derived(room.view.time);
</script>

<MenuItem onselect={() => sender.send({ type: 'downtime.set', on: !downtime })}>
  <Coffee size={16} />{downtime ? m.gm_downtime_off() : m.gm_downtime_on()}
</MenuItem>
