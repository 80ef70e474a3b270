<!-- @component One of this browser's seats, with its table's news. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Result } from '@plot-armor/client';
  import { eveningText, gameName, listText, m } from '@plot-armor/messages';
  import { LIMITS, type NewsAnswer } from '@plot-armor/protocol';
  import { preferSeat, type SavedSeat } from '$lib/room/seats';
  import CalendarButton from '$lib/table/time/CalendarButton.svelte';
  import { upcoming } from '$lib/table/time/evening';
  import CardArt from '$lib/ui/art/CardArt.svelte';
  import Button from '$lib/ui/Button.svelte';

  interface Props {
    seat: SavedSeat;
    answer?: Result<NewsAnswer>;
    onforget: () => void;
  }

  let { seat, answer, onforget }: Props = $props();

  const news = $derived(answer?.ok ? answer.value : undefined);
  const today = $derived({ ...seat, ...news });
  const evening = $derived(upcoming(news?.nextEvening));
  const ended = $derived.by(() => {
    if (answer?.ok !== false) return undefined;
    const { code, values } = answer.error;
    if (code === 'no_such_room') return m.gm_gone_deleted();
    if (code === 'wrong_key') return values?.cause === 'removed' ? m.gm_gone_removed() : m.gm_gone_relinked();
  });
  const others = $derived(
    !seat.practice && news?.awaited.length ? m.seats_awaited({ names: listText(news.awaited) }) : undefined,
  );
</script>

<li class={['panel', { yours: news?.yours }]}>
  <a href="/r/{seat.roomId}" onclick={() => preferSeat(seat)}>
    <span class="art"><CardArt name={today.title} /></span>
    <span class="words">
      <span class="display truncate">{today.title}</span>
      <span class="muted small truncate">
        {#if news?.yours}<b>{m.table_your_turn()}</b> ·{:else if others}{others} ·{/if}
        {ended ?? `${(today.gm ? m.home_seat_gm : m.home_seat)(today)} · ${gameName(seat.ruleset)}`}
      </span>
      {#if evening}<span class="evening small">{eveningText(evening)}</span>{/if}
    </span>
    {#if news?.unread}
      <span class="unread small">
        {m.seats_unread({ count: `${news.unread}${news.unread < LIMITS.unreadLines ? '' : '+'}` })}
      </span>
    {/if}
  </a>
  {#if evening}<CalendarButton roomId={seat.roomId} title={today.title} startsAt={evening} compact />{/if}
  <Button variant="ghost" size="sm" label={m.home_forget(today)} onclick={onforget}><X size={16} /></Button>
</li>

<style>
  li,
  a {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  .yours {
    border-color: var(--gold);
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
    flex: 1;
  }

  .display {
    font-size: var(--text-lg);
    line-height: 1.25;
  }

  b {
    color: var(--gold);
  }

  .evening {
    color: var(--accent);
  }

  .unread {
    flex: none;
    color: var(--accent);
    font-weight: 600;
  }
</style>
