<!-- @component The run sheet in play: the running item with its notes, the next one with Go, and then the rest. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { castOfPlan, type Prepared } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Item from './Item.svelte';
  import Notes from './Notes.svelte';
  import { Runner } from './runner.svelte';
  import { scriptOf } from './script-order';
  import StepUpDialog from './StepUpDialog.svelte';
  import { itemTitle, kindName } from './words';

  /** Hears that an item has been run. */
  let { ongo }: { ongo?: () => void } = $props();

  const room = getRoom();
  const { running, next, later, finished } = $derived(scriptOf(room.view));
  const npcs = $derived(
    [...new Set(running ? castOfPlan(running.plan) : [])]
      .flatMap((id) => room.view.characters[id] ?? [])
      .filter(({ seatId }) => !seatId),
  );
  const dueling = $derived(room.feed.duel !== null && room.feed.duel.phase !== 'over');
  let heading = $state<HTMLElement>();
  let news = $state('');

  const runner = new Runner((item: Prepared) => {
    news = m.prep_went({ title: itemTitle(room.view, item) });
    ongo?.();
  });
  const asked = $derived(room.view.runSheet[runner.itemId ?? '']);

  // The focus leaves Go, so that a second press cannot run the next item.
  $effect(() => {
    if (runner.resting) heading?.focus();
  });
</script>

<div class="script">
  {#if running}
    {#key running.id}
      <section class="running" data-running={running.id} aria-label={m.prep_now()}>
        <h3 tabindex="-1" bind:this={heading}>
          <small class="eyebrow">{m.prep_now()} · {kindName(running.plan.kind)}</small>
          {itemTitle(room.view, running)}
        </h3>
        <Notes notes={running.notes} voice={npcs.length === 1 ? npcs[0]! : null} />
      </section>
    {/key}
  {/if}

  {#if next}
    {#key next.id}<div class="next"><Item item={next} {runner} next /></div>{/key}
  {/if}

  <div class="rest">
    {#each npcs as npc (npc.id)}
      {const notes = $derived(room.view.characterNotes[npc.id])}
      {#if notes}
        <details open={npcs.length === 1}>
          <summary><Portrait {...faceOf(npc, room)} size="1.5rem" /><b class="small">{npc.name}</b></summary>
          <div class="inside"><Notes {notes} voice={npc} /></div>
        </details>
      {/if}
    {/each}
    {#if dueling && later.length > 1}
      <details>
        <summary class="muted small">{m.box_later_items({ count: later.length })}</summary>
        {#each later as item (item.id)}<Item {item} {runner} />{/each}
      </details>
    {:else}
      {#each later as item (item.id)}<Item {item} {runner} />{/each}
    {/if}
    {#each finished as { story, episode, items } (`${story}.${episode}`)}
      <details>
        <summary class="muted small">{m.prep_finished({ story, episode, count: items.length })}</summary>
        {#each items as item (item.id)}<Item {item} {runner} />{/each}
      </details>
    {/each}
  </div>
</div>
<p class="sr-only" aria-live="polite">{news}</p>

{#if asked && runner.question === 'who'}
  <StepUpDialog item={asked} {runner} />
{:else if asked && runner.question === 'duringDuel'}
  <Confirm
    title={m.prep_during_duel()}
    description={m.prep_during_duel_help({ title: itemTitle(room.view, asked) })}
    action={m.prep_go()}
    busy={runner.sender.busy}
    error={runner.sender.error}
    onconfirm={() => runner.run(asked)}
    onclose={() => (runner.question = null)}
  />
{/if}

<style>
  .script {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
  }

  .running {
    position: relative;
    display: grid;
    flex: 0 1 auto;
    align-content: start;
    gap: var(--space-2);
    min-height: 4rem;
    padding: var(--space-2);
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }

  h3 {
    display: grid;
    font: 700 var(--text-lg) / 1.15 var(--font-display);
    overflow-wrap: anywhere;

    &:focus {
      outline: none;
    }

    small {
      color: var(--success);
      font-size: var(--text-xs);
    }
  }

  .next {
    flex: none;
    background: var(--raised);
  }

  .rest {
    position: relative;
    flex: 1 0 7rem;
    min-height: 0;
    overflow-y: auto;
  }

  details {
    border-top: 1px solid var(--line);
  }

  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.5rem;
    padding: 0 var(--space-2);
    outline-offset: -2px;

    &::after {
      margin-left: auto;
      color: var(--muted);
      content: '▸' / '';
    }

    [open] > &::after {
      content: '▾' / '';
    }
  }

  .inside {
    padding: 0 var(--space-2) var(--space-2);
  }
</style>
