<!-- @component Whose a character is, and where it stands. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { hasGm, type Character } from '@plot-armor/referee';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getGame } from '$lib/room/game';
  import { ownerName } from './owner';
  import { getRoom } from '$lib/room/context';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const { CastStatus } = getGame();
  const { hidden, retired } = $derived(character);
</script>

<div class="header">
  <Portrait {...faceOf(character, room)} size="4.5rem" />
  <div class="stack">
    <p class="muted">
      {character.seatId
        ? m.sheets_played_by({ name: ownerName(room.view, character) })
        : hasGm(room.view)
          ? m.sheets_gm_npc()
          : m.nogm_as_rival()}
    </p>
    {#if CastStatus}<div class="row"><CastStatus {character} /></div>{/if}
    {#if hidden || retired}<p class="away small">
        {hidden ? m.sheets_hidden_hint() : m.sheets_retired_hint()}
      </p>{/if}
  </div>
</div>
{#if character.bio}<p class="bio prose" dir="auto">{character.bio}</p>{/if}

<style>
  .bio {
    font-style: italic;
  }

  .header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .stack,
  .row {
    gap: var(--space-1);
  }

  .away {
    color: var(--secret);
  }
</style>
