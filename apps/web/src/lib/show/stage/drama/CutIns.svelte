<!-- @component Picks the moments that get a cut-in. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { membersOf, sidesOf, type Duel, type TableEvent } from '@plot-armor/referee';
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import { getGame, type Shot } from '$lib/room/game';
  import Lazy from '$lib/ui/Lazy.svelte';

  const stage = getStage();
  const game = getGame();
  /** The first is on. */
  let shots = $state.raw<Shot[]>([]);
  const shot = $derived(shots[0]);

  function challenge(duel: Duel): Shot {
    const [cast, rivals] = sidesOf(duel);
    return {
      title: game.duelLabel?.(duel) ?? m.stage_cut_duel(),
      tone: 'gold',
      cast,
      rivals,
      expression: 'angry',
      caption: duel.duelists.map((id) => sideName(stage.view, duel, id)).join(' × '),
    };
  }

  function victory(duel: Duel, winner: string): Shot {
    return {
      title: m.stage_victory(),
      tone: 'gold',
      cast: membersOf(duel, winner),
      expression: 'happy',
      caption: sideName(stage.view, duel, winner),
      roll: duel.ending === 'victory' ? duel.beat.roll : null,
      follows: duel.ending === 'death',
    };
  }

  function shotFor(event: TableEvent): Shot | undefined {
    const { duel } = stage.feed;
    if (event.type === 'tournament.ended' && event.champion)
      return {
        title: m.stage_cut_champion(),
        tone: 'gold',
        cast: [event.champion],
        expression: 'happy',
        follows: true,
      };
    if (event.type === 'character.entered')
      return { title: m.stage_cut_entrance(), tone: 'defender', cast: [event.character.id] };
    if (stage.feed.isElsewhere(event)) return undefined;
    if (event.type === 'duel.started' && duel) return challenge(duel);
    if (event.type === 'duel.ended' && duel && event.winner) return victory(duel, event.winner);
    return game.cutIn?.(event);
  }

  function cut(next: Shot | undefined): void {
    if (!next || document.hidden || prefersReducedMotion.current) return;
    shots = next.follows ? [...shots, next] : [next];
  }

  // A practice duel and a replay have started before their page opens.
  onMount(() => {
    const { duel } = stage.feed;
    if (duel?.phase === 'opening' && !duel.beat.roll) cut(challenge(duel));
  });

  $effect(() => stage.feed.on((event) => cut(shotFor(event))));

  $effect(() => {
    const roll = stage.feed.rolling;
    if (roll?.purpose === 'final')
      cut({
        title: m.stage_final_roll(),
        tone: 'danger',
        cast: [roll.characterId],
        expression: 'angry',
        quick: true,
      });
  });
</script>

{#key shot}
  {#if shot}<Lazy
      load={() => import('./CutIn.svelte')}
      props={{ shot, onend: () => (shots = shots.slice(1)) }}
    />{/if}
{/key}
