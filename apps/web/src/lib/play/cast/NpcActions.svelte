<!-- @component What may be done to an NPC from its row of the cast. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import { m } from '@plot-armor/messages';
  import { isInPlay, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const sender = new Sender();
  const { id: characterId, name, hidden } = $derived(character);
  const piloted = $derived(characterId in room.view.autopilot);
</script>

{#if isInPlay(character)}
  <Button
    variant={piloted ? 'gold' : 'ghost'}
    size="sm"
    class="pilot"
    label={m.cast_autopilot_for({ name })}
    aria-pressed={piloted}
    busy={sender.busy}
    onclick={() => sender.send({ type: 'character.autopilot', characterId, on: !piloted })}
  >
    <Bot size={16} />
  </Button>
{/if}
{#if hidden}
  <Button size="sm" busy={sender.busy} onclick={() => sender.send({ type: 'character.enter', characterId })}>
    {m.cast_bring_in()}
  </Button>
{/if}
<Problem text={sender.error} />
