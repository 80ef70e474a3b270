<script lang="ts">
  import { m } from '@plot-armor/messages';
  import {
    cardGamesSheetOf,
    successFaces,
    type CardGamesStat,
    type Character,
    type Stat,
  } from '@plot-armor/referee';
  import { Move } from '$lib/play/move/move.svelte';
  import Rolls, { type Odds } from '$lib/play/move/Rolls.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import CardHand from './CardHand.svelte';
  import ChosenDeath from './ChosenDeath.svelte';
  import Ladder from './Ladder.svelte';
  import Traps from './Traps.svelte';
  import { CardTurn, isIdleCheer } from './turn.svelte';

  let { character }: { character: Character } = $props();

  const ABOUT = {
    cardGames: m.stage_about_fair,
    bullshit: m.stage_about_dirty,
    friendship: m.stage_about_social,
  };
  const move = new Move(() => character);
  const turn = new CardTurn(move);
  const { sender } = move;
  const { pending, mayDie } = $derived(move.character);
  const { number, specialties } = $derived(cardGamesSheetOf(move.character));
  const stats = $derived((turn.mystery ? ['bullshit'] : move.stats) as CardGamesStat[]);
  /** The box and the blank card show the faults of their own fields. */
  const shownAtField = $derived(
    sender.problem?.fields?.some(({ path }) => /^(narration|mystery|note)/.test(path)),
  );

  function odds(anyStat: Stat): Odds {
    const stat = anyStat as CardGamesStat;
    const { specialty } = turn.picks;
    const faces = successFaces(stat, number, specialty);
    const about = specialty ? m.stage_specialty({ specialty: specialties[stat] }) : ABOUT[stat]();
    return { about, faces, chance: faces.length / 10 };
  }
</script>

{#if mayDie && move.room.mine.includes(move.character)}<ChosenDeath {move} />{/if}

{#if pending && isIdleCheer(move.view, move.character)}
  <div class="row">
    <p class="small muted">{m.move_cheer_no_reroll()}</p>
    <Button
      variant="primary"
      busy={sender.busy}
      onclick={() => sender.send({ type: 'roll.accept', characterId: move.id })}
    >
      {m.stage_accept()}
    </Button>
  </div>
{:else if pending}
  <Ladder {move} {pending} />
{:else if !turn.isQueued}
  {#if move.ready}<CardHand {turn} />{/if}
  <Rolls {move} {stats} {odds} onroll={(stat) => turn.roll(stat)}>
    <Checkbox
      label={m.stage_specialty({ specialty: stats.map((stat) => specialties[stat]).join(' / ') })}
      bind:checked={turn.picks.specialty}
    />
  </Rolls>
{/if}
<Traps {turn} />
{#if !shownAtField}<Problem text={sender.error} />{/if}

<style>
  .row p {
    flex: 1 1 14rem;
  }
</style>
