<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { retriable } from '$lib/room/retry';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { loadPilot, pilotAddress } from './pilots';

  let { withSettings, onloaded }: { withSettings: boolean; onloaded?: () => void } = $props();

  const room = getRoom();
  const { ruleset } = room.view.room;
  const task = new Task();

  async function load(): Promise<void> {
    const loaded = await task.run(() =>
      retriable(`pilot:${room.id}`, (secret) => loadPilot(room.key, ruleset, secret, withSettings)),
    );
    if (loaded) onloaded?.();
  }
</script>

{#if pilotAddress(ruleset)}
  <Button size="sm" busy={task.busy} onclick={load}>
    <Clapperboard size={16} />{m.adventure_pilot_load()}
  </Button>
  <Problem text={task.error} />
{/if}
