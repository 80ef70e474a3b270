<!-- @component The whole cast and who is at the table, for the seated and for spectators. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import { seated } from '$lib/table/seats/seated';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CastMember from './CastMember.svelte';
  import { castGroups } from './groups';
  import NewCharacterButton from './NewCharacterButton.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const { CastTools, loadSheets } = getGame();
  const { listed, others, hidden, retired } = $derived(castGroups(room.view));
  const { practice } = $derived(room.view.room);
</script>

{#snippet list(characters: Character[], title?: (values: { count: number }) => string)}
  {#if characters.length > 0}
    {#if title}<h3 class={['eyebrow', { secret: characters === hidden }]}>
        {title({ count: characters.length })}
      </h3>{/if}
    <ul class="plain-list tiles">
      {#each characters as character (character.id)}<CastMember {character} />{/each}
    </ul>
  {/if}
{/snippet}

<Dialog title={m.table_cast()} {onclose}>
  {#if !practice}
    <div class="row">
      {#if room.you !== null}<NewCharacterButton size="sm" />{/if}
      {#if CastTools}<CastTools />{/if}
    </div>
  {/if}
  {#if Object.keys(room.view.suggestions).length > 0}
    <LazyPart loadParts={loadSheets} load={() => import('$lib/play/npcs/Suggestions.svelte')} />
  {/if}
  {#if listed.length + others.length === 0}<p class="muted small">{m.cast_empty()}</p>{/if}
  {@render list(listed)}
  {@render list(others, m.cast_other_npcs)}
  {@render list(hidden, m.cast_off_stage)}
  {@render list(retired, m.cast_retired_count)}
  {#if !practice}
    <h3 class="eyebrow">{m.table_who_is_here()}</h3>
    <ul class="plain-list row people">
      {#each seated(room.view) as { id, name } (id)}
        {const away = $derived(!room.presence.seats.includes(id))}
        <li class={['row', { away }]}>
          <i></i>{name}
          {#if id === room.view.gm}<span class="badge">{m.table_gm()}</span>{/if}
          {#if id === room.view.host}<span class="badge">{m.nogm_host()}</span>{/if}
          {#if id === room.you}<span class="badge">{m.table_you()}</span>{/if}
          {#if away}<span class="small">{m.table_away()}</span>{/if}
        </li>
      {/each}
      {#if room.presence.spectators > 0}<li class="muted">
          {m.table_watching({ count: room.presence.spectators })}
        </li>{/if}
    </ul>
  {/if}
</Dialog>

<style>
  .tiles {
    --tile: min(15rem, 100%);
    gap: var(--space-1);
  }

  .secret {
    color: var(--secret);
  }

  .people {
    column-gap: var(--space-4);

    li {
      gap: var(--space-1);
    }
  }

  i {
    width: 0.6rem;
    height: 0.6rem;
    border: 2px solid var(--success);
    border-radius: 50%;
    background: var(--success);
  }

  .away {
    color: var(--muted);

    i {
      border-color: var(--muted);
      background: none;
    }
  }
</style>
