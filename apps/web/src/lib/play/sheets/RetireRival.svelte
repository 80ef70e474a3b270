<!-- @component T9: with no GM a rival is nobody's, and anyone seated may retire it. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { ownerOf, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const sender = new Sender();
  const { id: characterId, retired } = $derived(character);
</script>

{#if room.isDirector && !retired && ownerOf(room.view, characterId) === ''}
  <div class="row">
    <Button
      size="sm"
      busy={sender.busy}
      onclick={() => sender.send({ type: 'character.retire', characterId })}
    >
      {m.sheets_retire()}
    </Button>
    <Problem text={sender.error} />
  </div>
{/if}
