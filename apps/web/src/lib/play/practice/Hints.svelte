<!-- @component Teaches the rules in a practice duel, at the top of "your move". -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { m } from '@plot-armor/messages';
  import { rivalOf, runningDuel } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import type { MoveParts } from '$lib/room/game';

  let { lesson }: Pick<MoveParts, 'lesson'> = $props();

  const room = getRoom();
  const duel = $derived(room.view.room.practice ? runningDuel(room.view) : null);
  const self = $derived(room.mine.find(({ id }) => duel?.duelists.includes(id)));
  const hint = $derived.by(() => {
    if (!duel || !self) return undefined;
    const { view } = room;
    const foe = view.characters[rivalOf(duel, self.id)] ?? self;
    const successes = room.feed.recent
      .filter((event) => event.type === 'roll.made')
      .findLast(({ characterId }) => characterId === self.id)?.successes;
    return lesson?.({ view, duel, self, foe, played: Math.floor((duel.turnNumber - 1) / 2), successes });
  });
</script>

{#if hint}
  <p role="note" aria-label={m.practice_hint()} aria-live="polite">
    <Lightbulb size="1.4em" color="var(--gold)" />{hint}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-left: 3px solid var(--gold);
    background: color-mix(in srgb, var(--gold) 10%, var(--panel));
    font-size: var(--text-sm);
    line-height: 1.3;
  }
</style>
