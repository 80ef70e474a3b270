<!-- @component What a spectator can do under the stage: pick a winner, react and suggest. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Flame from '@lucide/svelte/icons/flame';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { m } from '@plot-armor/messages';
  import { allDuels, takesPicks } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { sideName } from '$lib/room/sides';
  import Reactions from '$lib/show/reactions/Reactions.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { percents } from '$lib/ui/percent';
  import { Choices, runOf } from './choices.svelte';

  const room = getRoom();
  const { duel } = $derived(room.feed);
  const picking = $derived(duel && takesPicks(duel) ? duel : null);
  const picks = new Choices('pick', () => picking?.id);
  const pick = $derived(duel ? picks.of(duel.id) : undefined);
  const run = $derived(runOf(picks.all));
  /** A phone's stage keeps the crowd's split one tap away, so whoever has picked also reads it here. */
  const shares = $derived.by(() => {
    const [challenger = 0, defender = 0] = (pick && room.link.tallies?.[pick.id]) ?? [];
    return challenger + defender > 0 ? percents(challenger / (challenger + defender)) : [];
  });
  const verdict = $derived.by(() => {
    if (!duel || !pick || (duel.phase === 'over' && !duel.winner)) return '';
    if (pick.right !== undefined) return pick.right ? m.audience_pick_right() : m.audience_pick_wrong();
    const name = sideName(room.view, duel, duel.duelists[pick.option]!);
    const share = shares[pick.option];
    return share ? m.audience_picked_with({ name, share }) : m.audience_picked({ name });
  });
  let suggesting = $state(false);

  $effect(() => {
    for (const { id, winner, duelists } of allDuels(room.view))
      untrack(() => picks.settle(id, winner ? duelists.indexOf(winner) : undefined));
  });
</script>

{#if picking || verdict || run > 0 || room.view.settings.suggestions}
  <div class="panel gallery">
    {#if picking}
      <div class="pick" role="group" aria-label={m.audience_pick()}>
        <b class="eyebrow" aria-hidden="true">{m.audience_pick()}</b>
        {#each picking.duelists as id, side (id)}
          {const mine = $derived(pick?.option === side)}
          <Button
            variant={mine ? 'primary' : 'secondary'}
            aria-pressed={mine}
            style="--accent: var(--{side ? 'defender' : 'challenger'})"
            onclick={() => picks.choose(picking.id, side)}
          >
            {#if mine}<Check size={16} />{/if}<span class="truncate">{sideName(room.view, picking, id)}</span>
            {shares[side] ?? ''}
          </Button>
        {/each}
      </div>
    {/if}
    <p role="status">
      {#if !picking}{verdict}{/if}
      {#if run > 0}<span class="badge" style:--tone="var(--gold)">
          <Flame size={14} />{m.audience_run({ count: run })}
        </span>{/if}
    </p>
    {#if room.view.settings.suggestions}
      <Button variant="ghost" aria-haspopup="dialog" onclick={() => (suggesting = true)}>
        <Lightbulb size={18} />{m.audience_suggest()}
      </Button>
    {/if}
  </div>
{/if}
<Reactions />
{#if suggesting}
  <Lazy load={() => import('./SuggestDialog.svelte')} props={{ onclose: () => (suggesting = false) }} />
{/if}

<style>
  .gallery,
  .pick,
  p {
    display: flex;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .gallery {
    flex-wrap: wrap;
    min-height: 3rem;
    margin-bottom: var(--space-1);
    padding: var(--space-1) var(--space-2);
  }

  .pick {
    flex: 3 1 20rem;
    min-width: 0;

    b {
      flex: none;
    }

    :global(.button) {
      flex: 1 1 0;
      min-width: 0;
    }
  }

  p {
    flex: 1 1 auto;
    flex-wrap: wrap;
  }
</style>
