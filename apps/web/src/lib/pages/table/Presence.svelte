<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Users from '@lucide/svelte/icons/users';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { seated } from '$lib/table/seats/seated';

  const room = getRoom();
  const id = $props.id();
  const seats = $derived(seated(room.view));
  const here = $derived(seats.filter((seat) => room.presence.seats.includes(seat.id)));
  const watching = $derived(m.table_watching({ count: room.presence.spectators }));
</script>

<button popovertarget={id} title={m.table_who_is_here()}>
  <Users size={16} />
  <span class="names truncate">{here.map(({ name }) => name).join(' · ')}</span>
  <span class="count" aria-hidden="true">{here.length}</span>
  <Eye size={16} /><span class="watching">{watching}</span>
  <span class="count" aria-hidden="true">{room.presence.spectators}</span>
</button>

<div {id} popover class="panel">
  <h2 class="eyebrow">{m.table_who_is_here()}</h2>
  <ul class="plain-list">
    {#each seats as seat (seat.id)}
      {const away = $derived(!here.includes(seat))}
      <li class={['row', { away }]}>
        <i></i>{seat.name}
        {#if seat.id === room.view.gm}<span class="badge">{m.table_gm()}</span>{/if}
        {#if seat.id === room.view.host}<span class="badge">{m.nogm_host()}</span>{/if}
        {#if seat.id === room.you}<span class="badge">{m.table_you()}</span>{/if}
        {#if away}<span class="small">{m.table_away()}</span>{/if}
      </li>
    {/each}
  </ul>
  <p class="muted small">{watching}</p>
</div>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-width: 0;
    min-height: 1.875rem;
    margin-right: auto;
    padding: 0 var(--space-2) 0 var(--space-1);
    border: 0;
    background: none;
    color: var(--muted);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  .names {
    max-width: 20vw;
    margin-right: var(--space-2);
    color: var(--text);
  }

  [popover] {
    inset: 3rem 1rem auto auto;
    width: min(18rem, 100vw - 2rem);
    max-height: 70dvh;
    padding: var(--space-3);
    box-shadow: var(--shadow);
    color: inherit;
  }

  li {
    margin-block: var(--space-2);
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

  @media (width < 64rem) {
    .names,
    .watching {
      position: absolute;
      overflow: hidden;
      width: 1px;
      height: 1px;
      clip-path: inset(50%);
    }
  }

  @media (width >= 64rem) {
    .count {
      display: none;
    }
  }
</style>
