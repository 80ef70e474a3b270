<!-- @component Shows what an undo would take back, and stays open to take back more. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { logLine, m } from '@plot-armor/messages';
  import type { Result } from '@plot-armor/client';
  import type { LogAnswer } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const seq = $derived(room.link.seq);
  const online = $derived(room.link.status === 'online');
  let last = $state.raw<{ seq: number; answer: Result<LogAnswer> }>();
  let undone = $state(0);
  const events = $derived(last?.answer.ok ? last.answer.value.events : []);
  const lines = $derived(events.flatMap((event) => logLine(event, room.view) ?? []));

  $effect(() => {
    const asked = seq;
    if (online) void api.undoable(room.key).then((answer) => asked === seq && (last = { seq, answer }));
  });

  async function undo(): Promise<void> {
    if (await sender.send({ type: 'action.undo' })) undone += 1;
  }
</script>

<Dialog title={m.gm_undo()} size="sm" {onclose}>
  <div class="stack" aria-live="polite">
    {#if undone > 0}<p class="done">{m.gm_undo_done({ count: undone })}</p>{/if}
    {#if events.length > 0}
      <p>{undone > 0 ? m.gm_undo_next() : m.gm_undo_what()}</p>
      <ul class="plain-list stack">
        {#each lines as { text, quote }, index (index)}
          <li>
            {text}{#if quote}<p class="muted small truncate">{quote}</p>{/if}
          </li>
        {:else}
          <li>{m.gm_undo_unworded()}</li>
        {/each}
      </ul>
      <p class="muted small">{m.gm_undo_help()}</p>
    {:else if last?.answer.ok}
      <p class="muted">{m.gm_undo_nothing()}</p>
    {/if}
  </div>
  <Problem text={last?.answer.ok === false ? last.answer.error.message : sender.error} />
  {#if !online}<Problem text={m.table_offline()} />{/if}
  {#snippet footer()}
    <Button variant="ghost" onclick={onclose}>{undone > 0 ? m.gm_done() : m.common_cancel()}</Button>
    {#if events.length > 0}
      <Button variant="primary" busy={sender.busy || !online || last?.seq !== seq} onclick={undo}>
        <Undo2 size={18} />{m.gm_undo_action()}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  ul {
    --gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--gold);
    background: var(--sunken);
  }

  .done {
    color: var(--success);
  }
</style>
