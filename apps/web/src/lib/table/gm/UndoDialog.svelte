<!-- @component Shows what an undo would take back, and stays open to take back more. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { logLineOf, m } from '@plot-armor/messages';
  import type { Result } from '@plot-armor/client';
  import type { LogAnswer } from '@plot-armor/protocol';
  import { allDuels, duelById } from '@plot-armor/referee';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { duelName } from '$lib/room/duel-name';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const game = getGame();
  const sender = new Sender();
  /** The duel on the GM's stage as the dialog opens, where there are others. */
  const duel = allDuels(room.view).length > 1 ? room.feed.duel : null;
  let duelId = $state(duel?.id);
  /** Changes whenever the last action may have. Other duels go on without making one duel's stale. */
  const moment = $derived(
    (duelId && room.link.view && duelById(room.link.view, duelId)) || `${duelId}:${room.link.seq}`,
  );
  const online = $derived(room.link.status === 'online');
  let last = $state.raw<{ moment: unknown; answer: Result<LogAnswer> }>();
  let undone = $state(0);
  const events = $derived(last?.answer.ok ? last.answer.value.events : []);
  const lines = $derived(events.flatMap((event) => logLineOf(game.log, event, room.view) ?? []));

  $effect(() => {
    const asked = moment;
    if (online)
      void api.undoable(room.key, duelId).then((answer) => asked === moment && (last = { moment, answer }));
  });

  async function undo(): Promise<void> {
    const id = await sender.send({ type: 'action.undo', duelId, seq: events.at(-1)?.seq });
    if (id && id in room.view.requests) onclose();
    else if (id) undone += 1;
  }
</script>

<Dialog title={m.gm_undo()} size="sm" {onclose}>
  {#if duel}
    <Choice
      label={m.gm_undo_scope()}
      options={[
        { value: duel.id, label: duelName(room.view, duel) },
        { value: '', label: m.gm_undo_table() },
      ]}
      bind:value={() => duelId ?? '', (id) => (duelId = id || undefined)}
      onchange={() => (sender.problem = null)}
    />
  {/if}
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
      <p class="muted small">{m.gm_undo_help()} {room.isGm ? '' : m.ask_undo_help()}</p>
    {:else if last?.answer.ok}
      <p class="muted">{duelId ? m.gm_undo_nothing_duel() : m.gm_undo_nothing()}</p>
    {/if}
  </div>
  <Problem text={last?.answer.ok === false ? last.answer.error.message : sender.error} />
  {#if !online}<Problem text={m.table_offline()} />{/if}
  {#snippet footer()}
    <Button variant="ghost" onclick={onclose}>{undone > 0 ? m.gm_done() : m.common_cancel()}</Button>
    {#if events.length > 0}
      <Button variant="primary" busy={sender.busy || !online || last?.moment !== moment} onclick={undo}>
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
