<!-- @component The cast, for the seated and for spectators. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import CastMember from './CastMember.svelte';
  import { castDialogs } from '$lib/room/cast-dialogs.svelte';
  import { getGame } from '$lib/room/game';
  import { castGroups, FEW } from './groups';
  import NewCharacterButton from './NewCharacterButton.svelte';

  const room = getRoom();
  const dialogs = castDialogs(room);
  const { CastTools, loadSheets } = getGame();
  const { listed, others, hidden, retired } = $derived(castGroups(room.view));
  const fewHidden = $derived(listed.length + hidden.length <= FEW);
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

{#snippet fold(characters: Character[], title: (values: { count: number }) => string, open = false)}
  {#if characters.length > 0}
    <details {open} class={{ secret: characters === hidden }}>
      <summary class="eyebrow">{title({ count: characters.length })}</summary>
      {@render list(characters)}
    </details>
  {/if}
{/snippet}

<div class="cast stack">
  <div class="row">
    <h2 class="eyebrow">{m.table_cast()}</h2>
    {#if room.you !== null && !room.view.room.practice}<NewCharacterButton size="sm" />{/if}
  </div>
  {#if Object.keys(room.view.suggestions).length > 0}
    <LazyPart loadParts={loadSheets} load={() => import('$lib/play/npcs/Suggestions.svelte')} />
  {/if}
  {#if listed.length > 0}
    {@render list(listed)}
  {:else if others.length === 0}
    <p class="muted small">{m.cast_empty()}</p>
  {/if}
  {@render fold(others, m.cast_other_npcs)}
  {@render fold(hidden, m.cast_off_stage, fewHidden)}
  {@render fold(retired, m.cast_retired_count)}
  {#if CastTools && !room.view.room.practice}<CastTools />{/if}
</div>

{#if dialogs.open?.dialog === 'create'}
  <LazyPart
    loadParts={loadSheets}
    load={() => import('$lib/play/sheets/CreateDialog.svelte')}
    props={{ onclose }}
  />
{/if}
{#each Object.values(room.view.characters).filter(({ id }) => id === sheet?.characterId) as character (character.id)}
  <LazyPart
    loadParts={loadSheets}
    load={() => import('$lib/play/sheets/SheetDialog.svelte')}
    props={{ character, page: sheet?.page, onclose }}
  />
{/each}

<style>
  .cast {
    --gap: var(--space-1);
  }

  .row {
    justify-content: space-between;
    gap: 0;
  }

  ul {
    gap: 3px;
  }

  summary {
    padding-block: var(--space-1);
  }

  .secret summary {
    color: var(--secret);
  }
</style>
