<!-- @component T9: something that one seat asks, with Agree and Decline for those whom it awaits. -->
<script lang="ts">
  import { listText, logLineOf, m, seatName } from '@plot-armor/messages';
  import { awaitsSeat, type Asked } from '@plot-armor/referee';
  import { onMount } from 'svelte';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { requestWords } from './words';

  let { request }: { request: Asked } = $props();

  const room = getRoom();
  const game = getGame();
  const sender = new Sender();
  const { id, by, awaits, command } = $derived(request);
  const asked = $derived(awaitsSeat(request, room.you ?? ''));
  const [text = '', ...terms] = $derived(requestWords(room.view, request, game));
  const awaited = $derived(
    awaits === 'anyOther' ? m.ask_anyone() : listText(awaits.map((seatId) => seatName(room.view, seatId))),
  );
  let undone = $state<string[]>([]);

  // A request to undo lapses as soon as it would take back anything else.
  onMount(async () => {
    if (command.type !== 'action.undo') return;
    const answer = await api.undoable(room.key, command.duelId);
    if (answer.ok)
      undone = answer.value.events.flatMap((event) => logLineOf(game.log, event, room.view)?.text ?? []);
  });
</script>

<div class={['request row', { asked }]} role="group" aria-label={text}>
  <div class="words">
    <p><b>{text}</b></p>
    {#each [...terms, ...undone] as term, index (index)}<p class="small" dir="auto">{term}</p>{/each}
    {#if !asked}<p class="muted small">{m.ask_waiting({ names: awaited })}</p>{/if}
  </div>
  {#if asked}
    <Button
      variant="gold"
      busy={sender.busy}
      onclick={() => sender.send({ type: 'proposal.accept', proposalId: id })}
    >
      {m.ask_agree()}
    </Button>
  {/if}
  {#if asked || by === room.you}
    <Button
      variant="ghost"
      busy={sender.busy}
      onclick={() => sender.send({ type: 'request.drop', requestId: id })}
    >
      {asked ? m.gm_decline() : m.gm_take_back()}
    </Button>
  {/if}
  <Problem text={sender.error} />
</div>

<style>
  .request {
    padding: var(--space-1) var(--space-2);
    border-left: 3px solid var(--line-strong);
    background: var(--raised);
  }

  .asked {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--gold) 10%, var(--panel));
  }

  .words {
    flex: 1 1 16rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
