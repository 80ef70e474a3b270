<!-- @component The GM's next step while acting for nobody and waiting for nobody. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { m } from '@plot-armor/messages';
  import { runningDuel } from '@plot-armor/referee';
  import NewCharacterButton from '$lib/play/cast/NewCharacterButton.svelte';
  import InviteButton from '$lib/table/seats/InviteButton.svelte';
  import OpenConflictButton from '$lib/play/conflicts/OpenConflictButton.svelte';
  import StartDuelButton from '$lib/play/duel/StartDuelButton.svelte';
  import { getRoom } from '$lib/room/context';

  const room = getRoom();
  const onStage = $derived(
    Object.values(room.view.characters).filter(({ hidden, retired, dead }) => !hidden && !retired && !dead),
  );
  const steps = $derived([
    { Action: InviteButton, text: m.stage_guide_invite(), done: Object.keys(room.view.seats).length > 1 },
    {
      Action: NewCharacterButton,
      text: m.stage_guide_rival(),
      done: room.mine.length > 0 || onStage.length > 1,
    },
    { Action: StartDuelButton, text: m.stage_guide_stakes(), done: false },
  ]);
  const next = $derived(steps.findIndex(({ done }) => !done));
</script>

{#if !room.view.duel}
  <ol class="plain-list">
    {#each steps as { Action, text, done }, index (index)}
      <li class={{ done, next: index === next }}>
        <span class="number display">
          {#if done}<Check size={22} aria-label={m.stage_guide_done()} />{:else}{index + 1}{/if}
        </span>
        <p class="small">{text}</p>
        <div><Action size="sm" variant={index === next ? 'gold' : 'secondary'} /></div>
      </li>
    {/each}
  </ol>
{:else if !runningDuel(room.view)}
  <div class="row"><StartDuelButton variant="gold" /><OpenConflictButton /></div>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 1fr);
    align-content: space-between;
    gap: var(--space-2) var(--space-1);
    padding: var(--space-3);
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
