<!-- @component Private notes, in which each quotation is a button that says it. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { partsOfNotes } from './quotes';

  /** `voice` says the quotations that name no speaker. Null is the Narrator. */
  let { notes, voice }: { notes: string; voice: Character | null } = $props();

  const room = getRoom();
  const sender = new Sender();
  const npcs = $derived(Object.values(room.view.characters).filter(({ seatId }) => !seatId));

  function say(text: string, speaker: Character | null): void {
    void sender.send({ type: 'chat.send', text, ...(speaker ? { as: speaker.id } : { narrator: true }) });
  }
</script>

<div class="notes small">
  {#each partsOfNotes(notes, npcs, voice) as { text, quote }, index (index)}
    {#if quote && !quote.voice?.hidden}
      {const name = $derived(quote.voice?.name ?? m.term_narrator())}
      <button
        type="button"
        aria-label={m.prep_say({ name, words: quote.words })}
        title={name}
        onclick={() => say(quote.words, quote.voice)}
      >
        {#if quote.voice}<Portrait {...faceOf(quote.voice, room)} size="1.5rem" />{/if}
        <span>{text}</span>
      </button>
    {:else if text.trim()}
      <p class="prose">{text.trim()}</p>
    {/if}
  {/each}
  <Problem text={sender.error} />
</div>

<style>
  .notes {
    display: grid;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }

  button {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-left: 2px solid var(--secret);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--raised);
    text-align: start;

    &:hover {
      background: var(--line);
    }
  }
</style>
