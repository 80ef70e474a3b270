<!-- @component After a duel at a table with no GM: the running score, and the same duel again in a new episode. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { m, seatName } from '@plot-armor/messages';
  import { inOrder, isInPlay, type Duel, type TableEvent } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { readEvents } from '$lib/room/read-events';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { scoreOf } from './score';

  let { duel }: { duel: Duel } = $props();

  const room = getRoom();
  const sender = new Sender();
  const { view } = $derived(room);
  const { duelists, stakes, track, endedAt } = $derived(duel);
  const cast = $derived(duelists.map((id) => view.characters[id]));
  const [first = '', second = ''] = $derived(
    cast.map((each) => (each?.seatId ? seatName(view, each.seatId) : each?.name)),
  );
  const proposal = $derived(
    inOrder(view.proposals).find(
      (each) => each.rematch && duelists.every((id) => each.duelists.includes(id)),
    ),
  );
  const online = $derived(room.link.status === 'online');
  let ended = $state.raw<TableEvent[]>();

  $effect(() => {
    if (online && endedAt) void readEvents(room, ['duel.ended']).then((log) => log.ok && (ended = log.value));
  });

  /** Whoever asks for it is the challenger. */
  function rematch(): unknown {
    if (proposal) return sender.send({ type: 'proposal.accept', proposalId: proposal.id });
    const { win = '', lose = '' } = stakes ?? {};
    const [one, other] = duelists;
    return sender.send({
      type: 'duel.propose',
      ...(room.controls(one)
        ? { duelists, stakes: { win, lose } }
        : { duelists: [other, one], stakes: { win: lose, lose: win } }),
      track,
      rematch: true,
    });
  }
</script>

<div class="rematch row">
  <p class="display" role="status">
    {#if ended}{m.challenge_score({ first, second, score: scoreOf(view, duel, ended).join(' – ') })}{/if}
  </p>
  {#if proposal?.by === room.you}
    <span class="muted small">{m.challenge_rematch_asked()}</span>
  {:else if cast.every(isInPlay)}
    <span class="muted small">{m.challenge_rematch_hint()}</span>
    <Button variant="gold" busy={sender.busy} onclick={rematch}>
      <RotateCcw size={16} />{proposal ? m.challenge_rematch_accept() : m.practice_rematch()}
    </Button>
  {/if}
  <Problem text={sender.error} />
</div>

<style>
  .rematch {
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  p {
    flex: 1 1 12rem;
    min-width: 0;
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
</style>
