<!-- @component The cast as a row of faces, which open their sheets. The last button opens the whole cast. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Users from '@lucide/svelte/icons/users';
  import { m } from '@plot-armor/messages';
  import { fightersOf, inOrder, isDueling, lastInSpotlight, longestUnseen } from '@plot-armor/referee';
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
  /** For the GM, a character of the player who has been out of the spotlight longest. Nobody is, until someone has been in it. */
  const unseen = $derived.by(() => {
    const seats = room.isGm ? longestUnseen(room.view) : [];
    const isBehind = seats.length > 1 && lastInSpotlight(room.view, seats.at(-1)!) > 0;
    return isBehind ? listed.find(({ seatId }) => seatId === seats[0]) : undefined;
  });
  /** The viewer's own characters come first. While a duel is on stage, the rest are the players in it. */
  const faces = $derived.by(() => {
    const { duel } = room.feed;
    const own = listed.filter(({ seatId }) => seatId !== null && seatId === room.you);
    const fighters = duel && duel.phase !== 'over' ? fightersOf(duel) : null;
    const rest = listed.filter(({ id, seatId }) => !fighters || (fighters.includes(id) && seatId !== null));
    const shown = [...new Set([...own, ...rest])].slice(0, MOST_FACES);
    return !unseen || shown.includes(unseen) ? shown : [...shown.slice(0, -1), unseen];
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
      class={['face', { away, spare: character !== (unseen ?? faces[0]) }]}
      style:--edge={isDueling(room.view, characterId) ? sideOf(room.view, characterId) : undefined}
      aria-label={m.cast_open_sheet({ name })}
      title={[name, away && m.table_away(), character === unseen && m.cue_unseen()]
        .filter(Boolean)
        .join(' · ')}
      onclick={() => (dialogs.open = { dialog: 'sheet', characterId })}
    >
      <Portrait {...faceOf(character, room)} size="2.25rem" />
      {#if character === unseen}<span class="unseen"><Hourglass size={11} /></span>{/if}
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
    position: relative;
    padding: 0 0 2px;
    border: 0;
    border-bottom: 2px solid var(--edge, var(--line-strong));
    background: none;
    transition: transform var(--quick);

    &:hover {
      transform: scale(1.08);
    }
  }

  .unseen {
    position: absolute;
    right: -3px;
    bottom: 0;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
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

  /* A phone has room for one face: the viewer's own, or for the GM the one that is out of the spotlight. */
  @media (width < 34rem) {
    div {
      gap: 0;
    }

    .spare,
    .more {
      display: none;
    }
  }
</style>
