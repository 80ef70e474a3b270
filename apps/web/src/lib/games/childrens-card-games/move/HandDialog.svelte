<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Card } from '@plot-armor/referee';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import CardList from '../CardList.svelte';
  import StakeButton from '../deck/StakeButton.svelte';
  import type { CardTurn } from './turn.svelte';

  let { turn, onclose }: { turn: CardTurn; onclose: () => void } = $props();

  const sender = new Sender();

  async function play(card: Card): Promise<void> {
    if (card.kind !== 'trap') turn.pick(card);
    else if (!(await sender.send({ type: 'trap.set', characterId: card.characterId, cardId: card.id })))
      return;
    onclose();
  }
</script>

<Dialog title={m.stage_play_cards()} description={m.stage_hand_text()} size="lg" {onclose}>
  <Problem text={sender.error} />
  <CardList items={turn.deck} faceOf={(card) => card} picture={(id) => turn.move.room.picture(id)}>
    {#snippet actions(card)}
      <Button
        size="sm"
        variant="primary"
        style="--accent: var(--{card.kind})"
        disabled={turn.left(card) < 1}
        busy={sender.busy}
        onclick={() => play(card)}
      >
        {card.kind === 'trap' ? m.stage_set() : m.stage_play()}
      </Button>
      <span class="small muted">{m.stage_copies_left({ count: turn.left(card) })}</span>
      <StakeButton {card} />
    {/snippet}
  </CardList>
</Dialog>
