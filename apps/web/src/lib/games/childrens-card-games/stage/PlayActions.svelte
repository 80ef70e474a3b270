<script lang="ts">
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import { fightersOf, type Play } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import type { Pile } from './piles';

  let { play, pile, ondone }: { play: Play; pile: Pile; ondone: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const mine = $derived(room.controls(play.characterId));

  async function send(command: NewCommand): Promise<void> {
    if (await sender.send(command)) ondone();
  }
</script>

{#if pile === 'field'}
  {#if mine && !play.card}<Button
      size="sm"
      variant="primary"
      onclick={() => send({ type: 'trap.flip', trapId: play.id })}
    >
      {m.stage_flip()}
    </Button>{/if}
  {#if room.feed.duel && fightersOf(room.feed.duel).some((id) => room.controls(id))}
    <Button size="sm" onclick={() => send({ type: 'card.discard', playId: play.id })}>
      {m.stage_discard()}
    </Button>
  {/if}
{:else if mine}
  <Button size="sm" onclick={() => send({ type: 'card.revive', playId: play.id })}>
    {m.stage_revive()}
  </Button>
{/if}
<Problem text={sender.error} />
