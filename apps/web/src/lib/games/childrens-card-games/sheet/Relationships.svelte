<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { inOrder, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Columns from '$lib/ui/Columns.svelte';
  import Fact from '$lib/ui/Fact.svelte';
  import NewRelationship from './NewRelationship.svelte';
  import Relationship from './Relationship.svelte';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const ties = $derived(inOrder(room.view.relationships));
  const outward = $derived(ties.filter(({ characterId }) => characterId === character.id));
  const inward = $derived(ties.filter(({ toId }) => toId === character.id));
</script>

<Columns>
  <div class="stack">
    <Fact label={m.sheets_ties_out({ name: character.name })}>
      {#each outward as tie (tie.id)}
        <Relationship
          {tie}
          name={room.view.characters[tie.toId ?? '']?.name ?? tie.toName}
          otherId={tie.toId}
        />
      {:else}
        <p class="muted">{m.sheets_no_ties()}</p>
      {/each}
    </Fact>
    {#if inward.length > 0}
      <Fact label={m.sheets_ties_in({ name: character.name })}>
        {#each inward as tie (tie.id)}
          <Relationship
            {tie}
            name={room.view.characters[tie.characterId]?.name ?? ''}
            otherId={tie.characterId}
          />
        {/each}
      </Fact>
    {/if}
  </div>
  {#if room.controls(character.id)}<NewRelationship characterId={character.id} />{/if}
</Columns>
