<script lang="ts">
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { Snippet } from 'svelte';
  import type { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  interface Props {
    sender: Sender;
    /** Null while nothing has been changed. */
    command: NewCommand | null;
    ondone: () => void;
    children: Snippet;
  }

  let { sender, command, ondone, children }: Props = $props();

  async function correct(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (command && (await sender.send(command))) ondone();
  }
</script>

<form class="stack" onsubmit={correct}>
  {@render children()}
  <Problem text={sender.error} />
  <div>
    <Button type="submit" variant="primary" disabled={!command} busy={sender.busy}>
      {m.gm_correct_action()}
    </Button>
  </div>
</form>

<style>
  div {
    align-self: end;
  }
</style>
