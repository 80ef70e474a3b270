<!-- @component What awaits whoever runs the table: the game's own decisions, and the next step of a GM who is `idle`. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { m } from '@plot-armor/messages';
  import { awaitedCharacters, matchStarts } from '@plot-armor/referee';
  import AdventureOffer from '$lib/play/adventure/AdventureOffer.svelte';
  import NewCharacterButton from '$lib/play/cast/NewCharacterButton.svelte';
  import InviteButton from '$lib/table/seats/InviteButton.svelte';
  import { onStage } from '$lib/play/cast/choices';
  import { getRoom } from '$lib/room/context';
  import type { GmParts } from '$lib/room/game';
  import Lazy from '$lib/ui/Lazy.svelte';

  interface Step {
    text: string;
    done: boolean;
    Action?: typeof InviteButton | typeof NewCharacterButton;
  }

  let { parts, idle }: { parts: GmParts; idle: boolean } = $props();

  const room = getRoom();
  const isPrepared = $derived(Object.keys(room.view.runSheet).length > 0);
  const prepared = $derived([
    { text: m.adventure_guide_characters(), done: onStage(room.view).some(({ seatId }) => seatId !== null) },
    { text: m.adventure_guide_go(), done: false },
  ]);
  const improvised = $derived([
    {
      Action: NewCharacterButton,
      text: m.stage_guide_rival(),
      done: room.mine.length > 0 || onStage(room.view).length > 1,
    },
    { text: m.move_guide_duel(), done: false },
  ]);
  const steps: Step[] = $derived([
    { Action: InviteButton, text: m.stage_guide_invite(), done: Object.keys(room.view.seats).length > 1 },
    ...(isPrepared ? prepared : improvised),
  ]);
  const next = $derived(steps.findIndex(({ done }) => !done));
  const isNew = $derived.by(() => {
    const { duel, tournament, time, stage } = room.view;
    const told =
      (isPrepared || steps[next]?.Action === undefined) && (stage.lines.length > 0 || stage.beat.roll);
    return (
      !duel && !tournament && !told && time.scene.since === 0 && awaitedCharacters(room.view).length === 0
    );
  });
</script>

{#if parts.Decisions}<parts.Decisions />{/if}
{#if idle && matchStarts(room.view).length > 0}
  <div class="row"><Lazy load={() => import('$lib/play/tournament/StartMatches.svelte')} /></div>
{:else if idle && isNew}
  <ol class="plain-list">
    {#each steps as { Action, text, done }, index (index)}
      <li class={{ done, next: index === next }}>
        <span class="number display">
          {#if done}<Check size={22} aria-label={m.stage_guide_done()} />{:else}{index + 1}{/if}
        </span>
        <p class="small">{text}</p>
        {#if Action && !done}
          <div><Action size="sm" variant={index === next ? 'gold' : 'secondary'} /></div>
        {/if}
      </li>
    {/each}
  </ol>
  {#if !isPrepared}<AdventureOffer />{/if}
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--space-1) var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 1fr);
    align-content: space-between;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--muted);

    div {
      grid-column: 2;
    }
  }

  .number {
    font-size: var(--text-xl);
  }

  .next {
    border-color: var(--gold);
    color: var(--text);

    .number {
      color: var(--gold);
    }
  }

  .done .number {
    color: var(--success);
  }
</style>
