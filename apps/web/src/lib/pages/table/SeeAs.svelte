<!-- @component The whole table through someone else's eyes, for the GM. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { m } from '@plot-armor/messages';
  import { onDestroy, untrack } from 'svelte';
  import { setRoom } from '$lib/room/context';
  import { Room } from '$lib/room/room.svelte';
  import Table from './Table.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { BorrowedLink } from '$lib/table/seats/borrowed-link';

  let { gm, as }: { gm: Room; as: string } = $props();

  const link = untrack(() => new BorrowedLink(gm, as));
  const room = setRoom(untrack(() => new Room(gm.key, link, as)));
  const seat = $derived(gm.view.seats[as]);
  onDestroy(() => link.close());

  $effect(() => {
    if (seat?.removed) gm.seeingAs = null;
  });
</script>

<div class="borrowed">
  <section class="banner row" aria-label={m.gm_see_as()}>
    <Eye size={20} />
    <p>
      <b>{seat ? m.gm_seeing_as(seat) : m.gm_seeing_as_spectator()}</b>
      <span class="small">{seat ? m.gm_seeing_as_help() : ''}</span>
      {#if gm.view.xCard && !seat}<b role="alert">{m.talk_xcard_raised()}</b>{/if}
    </p>
    <Button size="sm" onclick={() => (gm.seeingAs = null)} {@attach (button) => button.focus()}>
      {m.gm_see_as_back()}
    </Button>
  </section>
  <Problem text={room.link.problem?.message} />
  {#if room.ready}<Table />{/if}
</div>

<style>
  .borrowed {
    --banner: 2.5rem;
  }

  .banner {
    position: sticky;
    z-index: var(--layer-cut-in);
    top: 0;
    flex-wrap: nowrap;
    min-height: var(--banner);
    padding: var(--space-1) var(--space-3);
    background: var(--secret);
    color: var(--ink);
  }

  p {
    flex: 1;
    line-height: 1.2;
  }

  @media (width < 40rem) {
    span {
      display: none;
    }
  }
</style>
