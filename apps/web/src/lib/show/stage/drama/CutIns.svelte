<!-- @component Picks the moments that get a cut-in. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Duel, PlainEvent } from '@plot-armor/referee';
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { getStage } from '$lib/room/stage-context';
  import { getGame, type Shot } from '$lib/room/game';
  import CutIn from './CutIn.svelte';

  const stage = getStage();
  const game = getGame();
  let shot = $state.raw<Shot | null>(null);

  function challenge(duel: Duel): Shot {
    const { duelists } = duel;
    return {
      title: game.duelLabel?.(duel) ?? m.stage_cut_duel(),
      tone: 'gold',
      cast: duelists,
      caption: duelists.map(stage.name).join(' × '),
    };
  }

  function shotFor(event: PlainEvent): Shot | null {
    const { duel } = stage.feed;
    if (event.type === 'duel.started') return duel?.seq === event.seq ? challenge(duel) : null;
    if (event.type === 'duel.ended' && event.winner) {
      const roll = event.ending === 'victory' ? duel?.beat.roll : null;
      return {
        title: m.stage_victory(),
        tone: 'gold',
        cast: [event.winner],
        caption: stage.name(event.winner),
        roll,
      };
    }
    return game.cutIn?.(event) ?? null;
  }

  function cut(next: Shot | null): void {
    if (next && !document.hidden && !prefersReducedMotion.current) shot = next;
  }

  // A practice duel and a replay have started before their page opens.
  onMount(() => {
    const { duel } = stage.feed;
    if (duel?.phase === 'opening' && !duel.beat.roll) cut(challenge(duel));
  });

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
