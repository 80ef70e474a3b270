<!-- @component The cast as a row of faces, which open their sheets. The last button opens the whole cast. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { m } from '@plot-armor/messages';
  import { fightersOf, inOrder, isDueling } from '@plot-armor/referee';
  import { castDialogs } from '$lib/room/cast-dialogs.svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import LazyPart from '$lib/room/LazyPart.svelte';
  import { sideOf } from '$lib/room/sides';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { castGroups } from './groups';

  const MOST_FACES = 4;
  const room = getRoom();
  const dialogs = castDialogs(room);
  const { loadSheets } = getGame();
  const { listed, others } = $derived(castGroups(room.view));
  /** The viewer's own characters come first. While a duel is on stage, the rest are the players in it. */
  const faces = $derived.by(() => {
    const { duel } = room.feed;
    const own = listed.filter(({ seatId }) => seatId !== null && seatId === room.you);
    const fighters = duel && duel.phase !== 'over' ? fightersOf(duel) : null;
    const rest = listed.filter(({ id, seatId }) => !fighters || (fighters.includes(id) && seatId !== null));
    return [...new Set([...own, ...rest])].slice(0, MOST_FACES);
  });
  const more = $derived(listed.length + others.length - faces.length);
  const suggested = $derived(room.isGm ? Object.keys(room.view.suggestions).length : 0);
  const sheet = $derived(dialogs.open?.dialog === 'sheet' ? dialogs.open : null);

  function onclose(): void {
    dialogs.open = null;
  }
</script>

<div role="group" aria-label={m.table_cast()}>
  {#each faces as character (character.id)}
    {const { id: characterId, name, seatId } = $derived(character)}
    {const away = $derived(seatId !== null && !room.presence.seats.includes(seatId))}
    <button
      class={['face', { away }]}
      style:--edge={isDueling(room.view, characterId) ? sideOf(room.view, characterId) : undefined}
      aria-label={m.cast_open_sheet({ name })}
      title={away ? `${name} · ${m.table_away()}` : name}
      onclick={() => (dialogs.open = { dialog: 'sheet', characterId })}
    >
      <Portrait {...faceOf(character, room)} size="2.25rem" />
    </button>
  {/each}
  {#if more > 0}<span class="more muted small">+{more}</span>{/if}
  <Button
    variant={suggested ? 'gold' : 'ghost'}
    size="sm"
    label={suggested ? m.box_cast_suggested({ count: suggested }) : m.table_cast()}
    aria-haspopup="dialog"
    onclick={() => (dialogs.open = { dialog: 'cast' })}
  >
    <Users size={18} />
  </Button>
</div>

{#if dialogs.open?.dialog === 'cast'}
  <Lazy load={() => import('./CastDialog.svelte')} props={{ onclose }} />
{:else if dialogs.open?.dialog === 'create'}
  <LazyPart
    loadParts={loadSheets}
    load={() => import('$lib/play/sheets/CreateDialog.svelte')}
    props={{ onclose }}
  />
{/if}
{#each inOrder(room.view.characters).filter(({ id }) => id === sheet?.characterId) as character (character.id)}
  <LazyPart
    loadParts={loadSheets}
    load={() => import('$lib/play/sheets/SheetDialog.svelte')}
    props={{ character, page: sheet?.page, onclose }}
  />
{/each}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .face {
    padding: 0 0 2px;
    border: 0;
    border-bottom: 2px solid var(--edge, var(--line-strong));
    background: none;
    transition: transform var(--quick);

    &:hover {
      transform: scale(1.08);
    }
  }

  .away {
    border-bottom-style: dotted;

    > :global(*) {
      opacity: 0.55;
    }
  }

  @media (width < 64rem) {
    .face {
      min-height: 2.75rem;
    }
  }

  /* A phone has room for one face, which is the viewer's own if they have a character. */
  @media (width < 34rem) {
    div {
      gap: 0;
    }

    .face:not(:first-child),
    .more {
      display: none;
    }
  }
</style>
