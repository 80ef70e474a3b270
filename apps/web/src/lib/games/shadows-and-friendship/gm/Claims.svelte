<script lang="ts">
  import { inOrder, isDueling } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Claim from './Claim.svelte';

  const room = getRoom();
  const { characters, claims, protagonist } = $derived(room.view);
  const holder = $derived(characters[protagonist ?? '']);
</script>

{#each inOrder(claims) as { characterId } (characterId)}
  {const claimant = $derived(characters[characterId])}
  {#if claimant && holder && !isDueling(room.view, claimant.id) && !isDueling(room.view, holder.id)}<Claim
      {claimant}
      {holder}
    />{/if}
{/each}
