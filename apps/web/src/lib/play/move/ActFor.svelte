<!-- @component T3: lets the GM step in for whoever the table is waiting for. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import AwayBadge from './AwayBadge.svelte';

  let { awaited, onact }: { awaited: string[]; onact: (characterId: string) => void } = $props();

  const room = getRoom();
</script>

<div class="row">
  {#each awaited as id (id)}
    <Button size="sm" onclick={() => onact(id)}>
      {m.stage_act_for({ name: room.view.characters[id]?.name ?? '' })}
      <AwayBadge characterId={id} />
    </Button>
  {/each}
</div>
