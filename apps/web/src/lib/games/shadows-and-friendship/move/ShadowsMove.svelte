<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import Shield from '@lucide/svelte/icons/shield';
  import { m } from '@plot-armor/messages';
  import { markDie, shadowsRules, successOdds, type Character, type Stat } from '@plot-armor/referee';
  import { percent } from '$lib/ui/percent';
  import Intent from '$lib/play/move/Intent.svelte';
  import { Move } from '$lib/play/move/move.svelte';
  import Narration from '$lib/play/move/Narration.svelte';
  import Picked from '$lib/play/move/Picked.svelte';
  import RollButton from '$lib/play/move/RollButton.svelte';
  import StatRow from '$lib/play/move/StatRow.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import NameCardDialog from './NameCardDialog.svelte';

  let { character }: { character: Character } = $props();

  const move = new Move(() => character);
  const { number } = $derived(move.character.sheet);
  const pool = $derived(move.character.plotArmor ? 3 : 2);
  const needed = $derived(move.purpose === 'final' ? shadowsRules.successesToWin : 1);
  const names = $derived(
    move.purpose === 'turn'
      ? [m.stage_pool_clear(), m.stage_pool_both(), m.stage_pool_one(), m.stage_pool_two()]
      : move.purpose === 'final'
        ? [m.stage_pool_fail(), m.stage_pool_clear(), m.stage_pool_win(), m.stage_pool_win()]
        : [m.stage_pool_wrong(), m.stage_pool_barely(), m.stage_pool_planned(), m.stage_pool_miracle()],
  );
  const named = new Draft(`${move.room.id}:${move.id}:named-card`, '', () => move.turn);
  const card = $derived((move.turn && named.value) || undefined);

  async function roll(stat: Stat): Promise<void> {
    if (await move.roll(stat, { card })) named.clear();
  }
</script>

<Narration {move}>
  {#if card}
    <Picked text={card} label={m.move_unname({ name: card })} tone="creature" onclick={() => named.clear()} />
  {:else if move.turn}
    <DialogButton size="sm">
      <Layers size={16} />{m.move_name_card()}
      {#snippet dialog(onclose)}
        <NameCardDialog {character} onpick={(name) => (named.value = name)} {onclose} />
      {/snippet}
    </DialogButton>
  {/if}
  {#if move.character.plotArmor}
    <span class="badge" style:--tone="var(--gold)">
      <Shield size={14} fill="currentColor" />{m.stage_armored()}
    </span>
  {/if}
</Narration>
<Intent {move} />
<StatRow {move}>
  {#snippet children(stat)}
    {const odds = $derived(successOdds(stat, number, pool))}
    <RollButton
      {move}
      {stat}
      about={stat === 'shadows' ? m.stage_about_shadows() : m.stage_about_bonds()}
      faces={[1, 2, 3, 4, 5, 6].filter((face) => markDie(stat, number, face) !== 'miss')}
      chance={odds.slice(needed).reduce((sum, each) => sum + each, 0)}
      onroll={() => roll(stat)}
    />
    <ul class="plain-list muted" aria-label={m.stage_pool_odds()}>
      {#each odds as chance, successes (successes)}
        <li><b>{successes}✓ {percent(chance)}</b> {names[successes]}</li>
      {/each}
    </ul>
  {/snippet}
</StatRow>
{#if !move.sender.fault('narration')}<Problem text={move.sender.fault('card') ?? move.sender.error} />{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    padding-inline: var(--space-1);
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  b {
    color: var(--text);
  }

  @media (width >= 30rem) {
    li {
      flex: 1;
      text-align: center;
    }

    b {
      display: block;
    }
  }
</style>
