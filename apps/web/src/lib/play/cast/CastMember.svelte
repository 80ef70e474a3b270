<script lang="ts">
  import { characterName, m } from '@plot-armor/messages';
  import { isDueling, type Character } from '@plot-armor/referee';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import { sideOf } from '$lib/room/sides';
  import Cover from '$lib/ui/Cover.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { castDialogs } from '$lib/room/cast-dialogs.svelte';
  import { getGame } from '$lib/room/game';
  import { ownerName } from '$lib/play/sheets/owner';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const dialogs = castDialogs(room);
  const { id: characterId, name, sheet, hidden, retired, dead } = $derived(character);
  const { CastStatus } = getGame();
  const isNpc = $derived(character.seatId === null);
  const piloted = $derived(characterId in room.view.autopilot);
</script>

<li
  class={{ hidden, gone: retired || dead }}
  style:--edge={isDueling(room.view, characterId) ? sideOf(room.view, characterId) : undefined}
>
  <div class="head">
    <span class="face"><Portrait {...faceOf(character, room)} size="2rem" /></span>
    <div class="who">
      <b class="truncate">{characterName(room.view, characterId)}</b>
      <div class="under">
        <span class="muted truncate">{piloted ? m.cast_autopilot() : ownerName(room.view, character)}</span>
        {#if CastStatus && !retired}<CastStatus {character} brief />{/if}
      </div>
    </div>
    <Cover
      label={m.cast_open_sheet({ name })}
      onclick={() => (dialogs.open = { dialog: 'sheet', characterId })}
    />
    <span class="number display"><span class="sr-only">{m.sheets_number()}</span>{sheet.number}</span>
  </div>
  {#if room.isGm && isNpc}<Lazy load={() => import('./NpcActions.svelte')} props={{ character }} />{/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 1px 0 1px 2px;
    border-left: 3px solid var(--edge, var(--line-strong));
    border-radius: var(--radius);
    background: linear-gradient(
      100deg,
      color-mix(in srgb, var(--edge, var(--raised)) 14%, var(--raised)),
      var(--panel)
    );
  }

  li > :global(:not(.head, .pilot)) {
    flex-basis: 100%;
  }

  li > :global(.button.pilot) {
    padding-inline: 0.5em;
  }

  .hidden {
    border: 1px dashed var(--secret);
    background: none;
  }

  .gone .face {
    filter: grayscale(1);
  }

  .head {
    position: relative;
    display: flex;
    flex: 1 1 50%;
    align-items: center;
    gap: 0.375rem;
    min-width: 0;

    &:hover b {
      text-decoration: underline;
    }
  }

  .face {
    flex: none;
  }

  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  .under {
    display: flex;
    gap: var(--space-1);

    .muted {
      flex: 1;
    }
  }

  b {
    font: 700 1rem / 1.1 var(--font-display);
  }

  .number {
    padding-right: 0.375rem;
    color: var(--edge, var(--muted));
    font-size: 1.5rem;
  }

  @media (width < 64rem) {
    .head,
    li > :global(.button.pilot) {
      min-width: 2.75rem;
      min-height: 2.75rem;
    }
  }
</style>
