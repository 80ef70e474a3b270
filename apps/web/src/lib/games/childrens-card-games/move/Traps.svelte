<!-- @component C17: a duelist's face-down cards, which flip at any moment, and the wait on a declared move. -->
<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { listText, m } from '@plot-armor/messages';
  import { activeOf, answeringIn, isPiloted } from '@plot-armor/referee';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { TRAP_WINDOW_MS, type CardTurn } from './turn.svelte';

  let { turn }: { turn: CardTurn } = $props();

  const sender = new Sender();
  const { view, duel, id: characterId } = $derived(turn.move);
  const answering = $derived(duel ? answeringIn(view, duel) : []);
  const asked = $derived(answering.includes(characterId));
  /** Only a move between two people has a time limit. */
  const timed = $derived(
    (turn.isQueued || asked) &&
      duel?.turn &&
      ![activeOf(duel, duel.turn), ...answering].some((id) => isPiloted(view, id)),
  );
  const traps = $derived(
    (duel?.field ?? []).flatMap((play) => {
      const card = view.faceDown[play.id]?.card;
      return card && play.characterId === characterId ? [{ trapId: play.id, card }] : [];
    }),
  );
</script>

{#if turn.isQueued && answering.length > 0}
  <p class="small" role="status">
    {m.box_rival_may_flip({ name: listText(answering.map((id) => view.characters[id]?.name ?? '')) })}
  </p>
{/if}
{#if timed}<div class="fuse" style:animation-duration="{TRAP_WINDOW_MS}ms"></div>{/if}
{#if traps.length > 0}
  <div class="row">
    {#each traps as { trapId, card } (trapId)}
      <Button
        variant={asked ? 'primary' : 'secondary'}
        size={asked ? 'md' : 'sm'}
        title={m.common_card_trigger(card)}
        busy={sender.busy}
        onclick={() => sender.send({ type: 'trap.flip', trapId })}
      >
        <Zap size={16} />{m.stage_flip_named(card)}
      </Button>
    {/each}
    {#if asked}
      <Button busy={sender.busy} onclick={() => sender.send({ type: 'move.pass', characterId })}>
        {m.stage_pass()}
      </Button>
    {/if}
    {#if !turn.hasTurn}
      <span class="small muted">{traps.map(({ card }) => m.common_card_trigger(card)).join(' · ')}</span>
    {/if}
  </div>
{/if}
<Problem text={sender.error} />

<style>
  .row {
    --accent: var(--trap);
    row-gap: var(--space-1);
  }

  span {
    flex: 1 1 12rem;
  }

  .fuse {
    height: 4px;
    background: var(--trap);
    transform-origin: left;
    animation: burn linear forwards;
  }

  @keyframes burn {
    to {
      transform: scaleX(0);
    }
  }
</style>
