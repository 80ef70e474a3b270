<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { m } from '@plot-armor/messages';
  import { deckOf, isDueling, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import { castDialogs } from '$lib/room/cast-dialogs.svelte';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const dialogs = castDialogs(room);
  const characterId = $derived(character.id);
  const hasCards = $derived(deckOf(room.view, characterId).length > 0);
</script>

{#if !hasCards && !isDueling(room.view, characterId)}
  <Button
    variant="ghost"
    size="sm"
    onclick={() => (dialogs.open = { dialog: 'sheet', characterId, page: 'deck' })}
  >
    <Layers size={14} />{m.cast_build_deck()}
  </Button>
{/if}
