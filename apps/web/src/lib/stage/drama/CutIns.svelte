<!-- @component Picks the moments that get a cut-in. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { TableEvent } from '@plot-armor/referee';
  import { prefersReducedMotion } from 'svelte/motion';
  import { latest } from '../beats';
  import { getStage } from '../context';
  import CutIn, { type Shot } from './CutIn.svelte';

  const stage = getStage();
  let shot = $state.raw<Shot | null>(null);

  function shotFor(event: TableEvent): Shot | null {
    if (event.type === 'duel.started') {
      const title = event.title ? m.stage_title_duel() : m.stage_cut_duel();
      return {
        title,
        tone: 'gold',
        cast: event.duelists,
        caption: event.duelists.map(stage.name).join(' × '),
      };
    }
    if (event.type === 'trap.flipped')
      return {
        title: m.stage_cut_trap(),
        tone: 'trap',
        cast: [event.characterId],
        caption: event.card.name,
        card: event.card,
      };
    if (event.type === 'duel.ended' && event.winner) {
      const roll = event.ending === 'victory' ? latest(stage.feed.recent, ['roll.made']) : undefined;
      return {
        title: m.stage_victory(),
        tone: 'gold',
        cast: [event.winner],
        caption: stage.name(event.winner),
        roll,
      };
    }
    return null;
  }

  function cut(next: Shot | null): void {
    if (next && !document.hidden && !prefersReducedMotion.current) shot = next;
  }

  $effect(() => stage.feed.on((event) => cut(shotFor(event))));

  $effect(() => {
    const roll = stage.feed.rolling;
    if (roll?.purpose !== 'final') return;
    const { characterId } = roll;
    cut({
      title: m.stage_final_roll(),
      tone: 'danger',
      cast: [characterId],
      caption: stage.name(characterId),
      quick: true,
    });
  });
</script>

{#key shot}
  {#if shot}<CutIn {shot} onend={() => (shot = null)} />{/if}
{/key}
