<!-- @component C9, C10: a failed roll's two ways on, each with its price named first. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { boxName, injuryKindName, m } from '@plot-armor/messages';
  import {
    cardGamesSheetOf,
    choicesOf,
    hasGm,
    injuryKinds,
    ladder,
    MOST_REROLLS,
    plannedInjury,
    successFaces,
    type Box,
    type InjuryKind,
    type Pending,
  } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import type { Move } from '$lib/play/move/move.svelte';
  import { sliced } from '$lib/room/sliced.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import { percent } from '$lib/ui/percent';
  import Select from '$lib/ui/Select.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { rungText } from '../rung-text';

  const TYPING_PAUSE_MS = 700;

  let { move, pending }: { move: Move; pending: Pending } = $props();

  const { id: characterId, sender, room } = untrack(() => move);
  const written = new Draft<{ injury?: InjuryKind; note?: string }>(
    `${room.id}:${characterId}:injury-plan`,
    {},
  );
  const planned = $derived(plannedInjury(room.view, characterId));
  const { settings } = $derived(move);
  const { number, shtick, deckTheme } = $derived(cardGamesSheetOf(move.character));
  const unspent = $derived(move.character.rerolls);
  let preferred = $state<Box>();
  const box = $derived(unspent.find((each) => each === preferred) ?? unspent[0] ?? 'shtick');
  const spin = $derived(
    ({ shtick, deckTheme } as Partial<Record<Box, string>>)[box] ?? boxName(box, settings),
  );
  const next = $derived(pending.rerolls + 1);
  const chance = $derived(successFaces(pending.stat, number, pending.specialty).length * 10);

  const choices = sliced(() => choicesOf(room.view, characterId));
  const odds = $derived(room.view.settings.winChance ? choices.value : null);

  const price = (rerolls: number, succeeded: boolean): string =>
    rungText(
      ladder(rerolls, succeeded, settings.gentleRerolls),
      pending.purpose,
      settings.finalRollForgives,
      hasGm(move.room.view),
    );

  // Every action starts here, so an injury that was left unsent by the last one does not come back.
  $effect(() => {
    if (pending.rerolls === 0) untrack(() => written.clear());
  });

  // The server keeps what is written, as the end of a scene may accept the failure at any moment.
  $effect(() => {
    if (written.value.note === undefined) return;
    const timer = setTimeout(plan, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function plan(): void {
    const { injury = planned.kind, note = planned.note } = written.value;
    if (injury !== planned.kind || note.trim() !== planned.note)
      void room.send({ type: 'injury.plan', characterId, ...written.value });
  }

  async function reroll(): Promise<void> {
    const command = { type: 'roll.reroll', characterId, box, ...written.value } as const;
    if (await move.tell((narration) => ({ ...command, narration }))) written.clear();
  }

  /** Accepting carries no narration, so a public line in the box is said before it. */
  async function accept(): Promise<void> {
    if (!move.box.holdsBack) move.box.send();
    if (await sender.send({ type: 'roll.accept', characterId, ...written.value })) written.clear();
  }
</script>

<div class="ladder">
  <div class="way stack">
    <div class="spend">
      <Select
        label={m.stage_which_box()}
        hideLabel
        options={unspent.map((value) => ({ value, label: boxName(value, settings) }))}
        bind:value={() => box, (value) => (preferred = value)}
      />
      <p class="muted">{m.stage_spin({ spin })}</p>
    </div>
    {#if next === MOST_REROLLS}<p class="warning">{m.stage_third_reroll()}</p>{/if}
    <p><b class="good">{m.stage_if_succeeds()}</b> {price(next, true)}</p>
    <p>
      <b class="bad">
        {next < MOST_REROLLS && unspent.length > 1 ? m.stage_if_fails_stop() : m.stage_if_fails()}
      </b>
      {price(next, false)}
    </p>
    {#if odds?.reroll != null}<p>{m.show_chance_if_reroll()} <b>{percent(odds.reroll)}</b></p>{/if}
    <Button variant={next < MOST_REROLLS ? 'primary' : 'danger'} busy={sender.busy} onclick={reroll}>
      <RotateCw size={16} />{m.stage_reroll({ next, most: MOST_REROLLS, chance })}
    </Button>
  </div>
  <div class="way stack">
    {#if pending.rerolls > 0}
      <Choice
        label={m.stage_injury_kind()}
        hideLabel
        options={injuryKinds.map((value) => ({ value, label: injuryKindName(value) }))}
        bind:value={() => written.value.injury ?? planned.kind, (kind) => (written.value.injury = kind)}
        onchange={plan}
      />
      <TextField
        name="injury-note"
        label={m.stage_injury_note()}
        hideLabel
        placeholder={m.stage_injury_note()}
        error={sender.fault('note')}
        bind:value={() => written.value.note ?? planned.note, (note) => (written.value.note = note)}
        onchange={plan}
      />
    {/if}
    <p><b>{m.stage_if_accepts()}</b> {price(pending.rerolls, false)}</p>
    {#if odds}<p>{m.show_chance_if_accept()} <b>{percent(odds.accept)}</b></p>{/if}
    <Button busy={sender.busy} onclick={accept}>{m.stage_accept()}</Button>
  </div>
</div>

<style>
  .ladder {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .way {
    flex: 1 1 14rem;
    justify-content: flex-end;
    gap: 0.3rem;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-sm);
    line-height: 1.25;

    &:first-child {
      flex: 3 1 22rem;
    }
  }

  .spend {
    display: grid;
    grid-template-columns: minmax(0, 10rem) minmax(8rem, 1fr);
    align-items: center;
    gap: var(--space-2);
    margin-bottom: auto;
  }

  .good {
    color: var(--success);
  }

  .bad,
  .warning {
    color: var(--danger);
  }

  .warning {
    font-weight: 600;
  }

  .way :global(:is(.input, .button)) {
    min-height: 2rem;
    padding-block: 0;
  }

  /* On a phone the frames would cost the stage the room for its die. */
  @media (width < 40rem) {
    .way {
      gap: 0.2rem;
      padding: 0;
      border: 0;
      font-size: 0.8125rem;
    }
  }
</style>
