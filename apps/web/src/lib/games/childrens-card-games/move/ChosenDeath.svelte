<!-- @component C12: after a failed third reroll, the owner may tell the character's death. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { hasGm } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import type { Move } from '$lib/play/move/move.svelte';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';

  let { move }: { move: Move } = $props();

  const { id: characterId, room } = untrack(() => move);
  const sender = new Sender();
  const words = new Draft(`${room.id}:${characterId}:death`, '');
  let open = $state(false);

  async function die(): Promise<boolean> {
    const sent = await sender.send(
      {
        type: 'character.die',
        characterId,
        narration: words.value.trim() || undefined,
      },
      words,
    );
    if (sent) words.clear();
    return sent !== null;
  }
</script>

<div class="row">
  <p class="small">{(hasGm(room.view) ? m.stage_death_offer : m.nogm_death_offer)(move.character)}</p>
  <Button variant="danger" size="sm" onclick={() => (open = true)}>{m.stage_death()}</Button>
</div>

{#if open}
  <Confirm
    title={m.stage_death()}
    description={m.stage_death_text(move.character)}
    action={m.stage_death_action()}
    danger
    draft={words}
    busy={sender.busy}
    error={sender.fault('narration') ?? sender.error}
    onconfirm={die}
    onclose={() => (open = false)}
  >
    <TextArea name="death" label={m.stage_death_words()} rows={3} bind:value={words.value} />
  </Confirm>
{/if}

<style>
  p {
    flex: 1 1 16rem;
  }
</style>
