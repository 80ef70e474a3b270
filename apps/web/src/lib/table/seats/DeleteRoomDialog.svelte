<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { goto } from '$app/navigation';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { forgetSeat } from '$lib/room/seats';
  import { Task } from '$lib/room/task.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const task = new Task();
  let sure = $state(false);
  let asked = $state(false);

  async function remove(): Promise<boolean> {
    asked = true;
    if (!sure) return false;
    await task.run(() => api.deleteRoom(room.key));
    if (task.problem) return false;
    forgetSeat(room.key);
    await goto('/');
    return true;
  }
</script>

<Confirm
  title={m.gm_delete_title()}
  description={m.gm_delete_help()}
  action={m.gm_delete_action()}
  danger
  busy={task.busy}
  error={asked && !sure ? m.gm_delete_unsure() : task.error}
  onconfirm={remove}
  {onclose}
>
  <Checkbox label={m.gm_delete_sure(room.view.room)} bind:checked={sure} />
</Confirm>
