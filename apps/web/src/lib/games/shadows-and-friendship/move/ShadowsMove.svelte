<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import { m } from '@plot-armor/messages';
  import {
    emblemOf,
    markDie,
    shadowsRules,
    shadowsSheetOf,
    successOdds,
    type Character,
    type Stat,
  } from '@plot-armor/referee';
  import Hand from '$lib/play/move/Hand.svelte';
  import { Move } from '$lib/play/move/move.svelte';
  import Rolls, { type Odds } from '$lib/play/move/Rolls.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import { percent } from '$lib/ui/percent';
  import Problem from '$lib/ui/Problem.svelte';

  let { character }: { character: Character } = $props();

  const move = new Move(() => character);
  const { sender } = move;
  const sheet = $derived(shadowsSheetOf(move.character));
  const { number, cards = [] } = $derived(sheet);
  const results = $derived(
    move.purpose === 'turn'
      ? [m.stage_pool_clear(), m.stage_pool_both(), m.stage_pool_one(), m.stage_pool_two()]
      : move.purpose === 'final'
        ? [m.stage_pool_fail(), m.stage_pool_clear(), m.stage_pool_win(), m.stage_pool_win()]
        : [m.stage_pool_wrong(), m.stage_pool_barely(), m.stage_pool_planned(), m.stage_pool_miracle()],
  );

  /** S10: a move has one card, which is either `picked` from the hand or `written` on the blank. */
  const choice = new Draft(
    `${move.room.id}:${move.id}:card`,
    { picked: '', written: '', emblem: undefined as string | undefined, writing: false },
    () => move.turn,
  );
  const { picked, written, emblem, writing } = $derived(choice.value);
  const hand = $derived(
    [...new Set(cards)].reverse().map((name) => ({
      key: name,
      card: { name, emblem: emblemOf(sheet, name) },
      label: m.box_play_card({ name }),
      verb: name === picked ? m.box_played() : m.box_play(),
      picked: name === picked,
      ontap: () => Object.assign(choice.value, { picked: name === picked ? '' : name, writing: false }),
    })),
  );

  function odds(stat: Stat): Odds {
    const chances = successOdds(stat, number, move.character.plotArmor ? 3 : 2);
    const needed = move.purpose === 'final' ? shadowsRules.successesToWin : 1;
    return {
      about: stat === 'shadows' ? m.stage_about_shadows() : m.stage_about_bonds(),
      faces: [1, 2, 3, 4, 5, 6].filter((face) => markDie(stat, number, face) !== 'miss'),
      chance: chances.slice(needed).reduce((sum, each) => sum + each, 0),
      outcomes: chances
        .map((chance, successes) => `${successes}✓ ${percent(chance)} ${results[successes]}`)
        .join(' · '),
    };
  }

  async function roll(stat: Stat): Promise<void> {
    const card = (move.turn && (writing ? written.trim() : picked)) || undefined;
    if (await move.roll(stat, { card, emblem: card && writing ? emblem : undefined })) choice.clear();
  }
</script>

{#if move.turn}
  <Hand
    cards={hand}
    blank={{
      characterId: move.id,
      open: writing,
      card: { name: written, emblem },
      hint: m.move_name_card_text(),
      error: sender.fault('card'),
      ontoggle: (open) => Object.assign(choice.value, { writing: open, picked: '' }),
      onname: (name) => (choice.value.written = name),
      onemblem: (chosen) => (choice.value.emblem = chosen),
    }}
  />
{/if}
{#snippet armor()}
  <span class="badge" style:--tone="var(--gold)">
    <Shield size={14} fill="currentColor" />{m.stage_armored()}
  </span>
{/snippet}
<Rolls {move} {odds} onroll={roll} children={move.character.plotArmor ? armor : undefined} />
{#if !sender.fault('narration') && !sender.fault('card')}<Problem text={sender.error} />{/if}
