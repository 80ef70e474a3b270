<!-- @component C14: the pre-game roll, before and after. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { isDueling, type Character } from '@plot-armor/referee';
  import Die from '$lib/ui/art/Die.svelte';
  import { getRoom } from '$lib/room/context';
  import type { Form } from '$lib/room/forms/form.svelte';
  import { Sender } from '$lib/room/sender.svelte';
  import { History } from '$lib/room/history.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { character, form }: { character: Character; form: Form } = $props();

  const room = getRoom();
  const sender = new Sender();
  // The GM may have changed the number since, so the die cannot be worked out from the sheet.
  const rolls = new History(['deck.rolled']);
  const { id: characterId, allowance, sheet } = $derived(character);
  const die = $derived(rolls.events.findLast((roll) => roll.characterId === characterId)?.dice[0] ?? null);
  const number = $derived(character.rolled && !room.isGm ? sheet.number : form.get<number>('sheet.number'));
  let pressed = $state(false);

  /** The roll fixes the number, so one that is picked but not yet saved is saved first. */
  async function roll(): Promise<void> {
    pressed = true;
    if (number !== sheet.number) {
      if (!(await sender.send({ type: 'character.edit', characterId, sheet: { number } }))) return;
      form.set('sheet.number', number);
    }
    await sender.send({ type: 'deck.roll', characterId });
  }
</script>

<div class="roll">
  <span class={{ landing: pressed && die }}><Die sides={10} face={die} size="3.75rem" /></span>
  <div class="stack" aria-live="polite">
    {#if allowance === null}
      <p class="small">{m.decks_roll_hint()}</p>
      <Button variant="gold" busy={sender.busy} disabled={isDueling(room.view, characterId)} onclick={roll}>
        {m.decks_roll({ number })}
      </Button>
      <Problem text={sender.error} />
    {:else}
      <b class="display">{m.decks_allowance({ allowance })}</b>
      {#if die}<p class="muted small">{m.decks_roll_sum({ die, number: allowance - die })}</p>{/if}
    {/if}
  </div>
</div>

<style>
  .roll,
  span {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .stack {
    align-items: start;
    gap: var(--space-1);
  }

  b {
    font-size: 1.5rem;
  }

  .landing {
    animation: land 700ms var(--ease-out);
  }

  @keyframes land {
    from {
      rotate: -2turn;
      scale: 1.4;
    }
  }
</style>
