<!-- @component Asks before sending a command. -->
<script lang="ts">
  import type { NewCommand } from '@plot-armor/client';
  import type { ComponentProps } from 'svelte';
  import { Sender } from './sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';

  let { command, ...confirm }: Omit<ComponentProps<typeof Confirm>, 'onconfirm'> & { command: NewCommand } =
    $props();

  const sender = new Sender();
</script>

<Confirm
  {...confirm}
  busy={sender.busy}
  error={sender.error}
  onconfirm={async () => (await sender.send(command)) !== null}
/>
