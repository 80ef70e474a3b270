<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { gameName, m } from '@plot-armor/messages';
  import Emblem from '$lib/ui/art/Emblem.svelte';
  import { forgetSeat, savedSeats, saveSeat, type SavedSeat } from '$lib/room/seats';
  import Button from '$lib/ui/Button.svelte';

  let seats = $state.raw(savedSeats());
  let leaving = $state.raw<SavedSeat | null>(null);

  function forget(): void {
    if (leaving) forgetSeat(leaving);
    seats = savedSeats();
  }
</script>

{#if seats.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{m.home_tables()}</h2>
    <ul class="plain-list">
      {#each seats as seat (seat.token)}
        <li class="panel">
          <a href="/r/{seat.roomId}" onclick={() => saveSeat(seat)}>
            <span class="art"><Emblem name={seat.title} motif="spell" /></span>
            <span class="words">
              <span class="display truncate">{seat.title}</span>
              <span class="muted small truncate">
                {(seat.gm ? m.home_seat_gm : m.home_seat)(seat)} · {gameName(seat.ruleset)}
              </span>
            </span>
          </a>
          <Button variant="ghost" size="sm" label={m.home_forget(seat)} onclick={() => (leaving = seat)}>
            <X size={16} />
          </Button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if leaving}
  {const title = $derived(m.home_forget(leaving))}
  {#await import('$lib/ui/Confirm.svelte') then { default: Confirm }}
    <Confirm
      {title}
      description={m.home_forget_text()}
      action={m.home_forget_action()}
      danger
      onconfirm={forget}
      onclose={() => (leaving = null)}
    />
  {/await}
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li,
  a {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  li:hover {
    border-color: var(--accent);
  }

  a {
    flex: 1;
    gap: var(--space-3);
    color: inherit;
    text-decoration: none;
  }

  .art {
    flex: none;
    width: 3.5rem;
    height: 3.5rem;
  }

  .words {
    display: grid;
  }

  .display {
    font-size: var(--text-lg);
    line-height: 1.25;
  }
</style>
