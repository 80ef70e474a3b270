<!-- @component Opens the X-card, and the lines and veils. -->
<script lang="ts">
  import SquareX from '@lucide/svelte/icons/square-x';
  import { m } from '@plot-armor/messages';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Boundaries from './Boundaries.svelte';

  const sender = new Sender();
</script>

<DialogButton variant="ghost" size="sm" title={m.talk_safety()}>
  <SquareX size={16} />{m.talk_xcard()}
  {#snippet dialog(onclose)}
    <Dialog title={m.talk_safety()} description={m.talk_xcard_help()} {onclose}>
      <Button
        variant="danger"
        size="lg"
        busy={sender.busy}
        onclick={async () => (await sender.send({ type: 'xcard.raise' })) && onclose()}
      >
        <SquareX size={22} />{m.talk_xcard_raise()}
      </Button>
      <Problem text={sender.error} />
      <div class="stack boundaries"><Boundaries /></div>
    </Dialog>
  {/snippet}
</DialogButton>

<style>
  .boundaries {
    --gap: var(--space-2);
    margin-top: var(--space-3);
  }
</style>
