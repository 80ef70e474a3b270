<!-- @component Buttons that turn the box to what the table is waiting for: a narration, or another character's move. -->
<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import Unplug from '@lucide/svelte/icons/unplug';
  import { logLineOf, m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { NARRATOR } from '$lib/table/talk/speech';
  import { getBox } from '$lib/table/talk/talk-box.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { Acting } from './acting.svelte';

  let { acting }: { acting: Acting } = $props();

  const room = getRoom();
  const game = getGame();
  const box = getBox();
  const result = $derived(acting.toNarrate && logLineOf(game.log, acting.toNarrate, room.view)?.text);
  /** T3: those whom this seat could step in for, while the table is not waiting for its own move. */
  const awaited = $derived(
    acting.awaited.includes(acting.actor?.id ?? '')
      ? []
      : acting.cast.filter(({ id }) => acting.awaited.includes(id)),
  );

  /** Words that are already in the box keep their voice and their audience. */
  function narrate(): void {
    acting.narrate();
    if (!box.speech.text.trim()) {
      box.talkTo('all');
      box.speakAs(NARRATOR);
    }
    box.field?.focus();
  }
</script>

<div class="narrate" aria-live="polite">
  {#if result}
    <button class="small" title={result} onclick={narrate}>
      <Feather size={16} /><span><b>{m.talk_narrate()}</b> {result}</span>
    </button>
  {/if}
</div>
{#each awaited as { id, name, seatId } (id)}
  <Button size="sm" onclick={() => acting.choose(id)}>
    {m.stage_act_for({ name })}
    {#if seatId && !room.presence.seats.includes(seatId)}
      <span class="badge" style:--tone="var(--danger)"><Unplug size={12} />{m.move_away()}</span>
    {/if}
  </Button>
{/each}

<style>
  .narrate {
    display: contents;
  }

  button {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    order: 1;
    gap: var(--space-2);
    min-height: 1.75rem;
    padding: 2px var(--space-2);
    border: 0;
    border-left: 3px solid var(--gold);
    background: color-mix(in srgb, var(--gold) 10%, transparent);
    line-height: 1.2;
    text-align: start;
  }

  b,
  button :global(svg) {
    color: var(--gold);
  }
</style>
