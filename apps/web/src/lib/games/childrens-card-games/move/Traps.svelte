<!-- @component A duelist's face-down cards, which flip at any moment, and the pass on a declared move. -->
<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { m } from '@plot-armor/messages';
  import { answeringIn } from '@plot-armor/referee';
  import type { Move } from '$lib/play/move/move.svelte';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { move }: { move: Move } = $props();

  const sender = new Sender();
  const asked = $derived(move.duel !== undefined && answeringIn(move.view, move.duel).includes(move.id));
  const traps = $derived(
    (move.duel?.field ?? []).flatMap(({ id, characterId }) => {
      const card = move.view.faceDown[id]?.card;
      return card && characterId === move.id ? [{ trapId: id, card }] : [];
    }),
  );
</script>

{#if traps.length > 0}
  <div class="row" style:--accent="var(--trap)">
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
      <Button busy={sender.busy} onclick={() => sender.send({ type: 'move.pass', characterId: move.id })}>
        {m.stage_pass()}
      </Button>
    {/if}
  </div>
  {#if asked}
    {#each traps as { trapId, card } (trapId)}
      <p class="small muted"><b>{card.name}</b> · {m.common_card_trigger(card)}</p>
    {/each}
  {/if}
{/if}
<Problem text={sender.error} />
