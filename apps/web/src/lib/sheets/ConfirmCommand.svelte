<!-- @component Asks before sending a command that cannot be taken back. -->
<script lang="ts">
  import type { NewCommand } from '@plot-armor/client';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';

  interface Props {
    command: NewCommand;
    title: string;
    description: string;
    action: string;
    danger?: boolean;
    onclose: () => void;
  }

  let { command, ...words }: Props = $props();

  const sender = new Sender();
</script>

<Confirm
  {...words}
  busy={sender.busy}
  error={sender.error}
  onconfirm={async () => (await sender.send(command)) !== null}
/>
