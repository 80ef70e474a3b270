<!-- @component The cast, for the seated and for spectators. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { inOrder, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import CastMember from './CastMember.svelte';
  import { castDialogs } from './dialogs.svelte';
  import { getGame } from '$lib/room/game';
  import NewCharacterButton from './NewCharacterButton.svelte';

  const room = getRoom();
  const dialogs = castDialogs(room);
  const { CastTools, loadSheets } = getGame();
  const cast = $derived(inOrder(room.view.characters));
  const onStage = $derived(cast.filter(({ hidden, retired }) => !hidden && !retired));
  const hidden = $derived(cast.filter((character) => character.hidden));
  const retired = $derived(cast.filter((character) => character.retired));
  const sheet = $derived(dialogs.open?.dialog === 'sheet' ? dialogs.open : null);

  function onclose(): void {
    dialogs.open = null;
  }
</script>

{#snippet list(characters: Character[])}
  <ul class="plain-list stack">
    {#each characters as character (character.id)}<CastMember {character} />{/each}
  </ul>
{/snippet}

<div class="cast stack">
  {#if CastTools && !room.view.room.practice}<CastTools />{/if}
  <h2 class="eyebrow">{m.table_cast()}</h2>
  {#if onStage.length > 0}{@render list(onStage)}{:else}<p class="muted small">{m.cast_empty()}</p>{/if}
  {#if hidden.length > 0}
    <h3 class="eyebrow secret">{m.cast_off_stage()}</h3>
    {@render list(hidden)}
  {/if}
  {#if room.you !== null && !room.view.room.practice}<NewCharacterButton size="sm" />{/if}
  {#if retired.length > 0}
    <details>
      <summary class="eyebrow">{m.cast_retired_count({ count: retired.length })}</summary>
      {@render list(retired)}
    </details>
  {/if}
</div>

{#if dialogs.open?.dialog === 'create'}
  <LazyPart
    loadParts={loadSheets}
    load={() => import('$lib/play/sheets/CreateDialog.svelte')}
    props={{ onclose }}
  />
{/if}
{#each cast.filter(({ id }) => id === sheet?.characterId) as character (character.id)}
  <LazyPart
    loadParts={loadSheets}
    load={() => import('$lib/play/sheets/SheetDialog.svelte')}
    props={{ character, page: sheet?.page, onclose }}
  />
{/each}

<style>
  .cast {
    --gap: var(--space-2);
  }

  .secret {
    margin-top: var(--space-1);
    color: var(--secret);
  }

  summary {
    padding-block: var(--space-2);
  }
</style>
