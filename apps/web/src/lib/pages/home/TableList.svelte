<!-- @component This browser's seats. Practice duels before the last one are folded away. -->
<script lang="ts">
  import type { Result } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { NewsAnswer } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import { lastRead } from '$lib/room/last-read';
  import { forgetSeat, isDeadSeat, type SavedSeat } from '$lib/room/seats';
  import Button from '$lib/ui/Button.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import TableTile from './TableTile.svelte';

  let { seats, onchange }: { seats: SavedSeat[]; onchange: () => void } = $props();

  const REFRESH_MS = 60_000;

  const answers = $state<Record<string, Result<NewsAnswer>>>({});
  let visibility = $state<Document['visibilityState']>('visible');
  let leaving = $state.raw<SavedSeat | null>(null);
  let unfolded = $state(false);
  const folded = $derived(unfolded ? [] : seats.filter(({ practice }) => practice).slice(1));
  const shown = $derived(seats.filter((seat) => !folded.includes(seat)));
  const lasting = $derived(seats.filter(({ practice, token }) => !practice && !isDeadSeat(answers[token])));

  function forget(seat: SavedSeat): void {
    forgetSeat(seat);
    onchange();
  }

  async function ask(seat: SavedSeat): Promise<void> {
    const answer = await api.news(seat, lastRead(seat));
    answers[seat.token] = answer;
    // The server deletes a practice room by itself, which is no news.
    if (seat.practice && !answer.ok && answer.error.code === 'no_such_room') forget(seat);
  }

  $effect(() => {
    if (visibility !== 'visible') return;
    const askAll = (): void => seats.forEach(ask);
    askAll();
    const timer = setInterval(askAll, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document bind:visibilityState={visibility} />

<section class="stack">
  <div class="row">
    <h2 class="eyebrow">{m.home_tables()}</h2>
    {#if folded.length > 0}
      <Button variant="ghost" size="sm" onclick={() => (unfolded = true)}>
        {m.seats_earlier_practice({ count: folded.length })}
      </Button>
    {/if}
    {#if lasting.length > 0}
      <DialogButton variant="ghost" size="sm">
        {m.devices_button()}
        {#snippet dialog(onclose)}
          <Lazy load={() => import('./OtherDeviceDialog.svelte')} props={{ seats: lasting, onclose }} />
        {/snippet}
      </DialogButton>
    {/if}
  </div>
  <ul class="plain-list">
    {#each shown as seat (seat.token)}
      <TableTile {seat} answer={answers[seat.token]} onforget={() => (leaving = seat)} />
    {/each}
  </ul>
</section>

{#if leaving}
  {const title = $derived(m.home_forget(leaving))}
  {#await import('$lib/ui/Confirm.svelte') then { default: Confirm }}
    <Confirm
      {title}
      description={m.home_forget_text()}
      action={m.home_forget_action()}
      danger
      onconfirm={() => leaving && forget(leaving)}
      onclose={() => (leaving = null)}
    />
  {/await}
{/if}

<style>
  h2 {
    flex: 1;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-2);
  }
</style>
