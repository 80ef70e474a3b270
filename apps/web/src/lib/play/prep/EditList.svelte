<!-- @component Every item of the run sheet in its order, to move, edit, copy or delete. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { Prepared } from '@plot-armor/referee';
  import { tick } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Grip from './Grip.svelte';
  import ItemMenu from './ItemMenu.svelte';
  import { itemTitle, kindName } from './words';

  let { items }: { items: Prepared[] } = $props();

  const room = getRoom();
  const sender = new Sender();
  let list = $state<HTMLElement>();
  let about = $state<string>();
  let drag = $state<{ from: number; to: number } | null>(null);
  let news = $state('');
  let aimed: { itemId: string; place: number } | null = null;

  function send(itemId: string, command: NewCommand): Promise<string | null> {
    if (!sender.busy) about = itemId;
    return sender.send(command);
  }

  /** Moves are not held back by one another, so that no press of an arrow key is lost. */
  async function moveTo(item: Prepared, place: number): Promise<void> {
    if (place < 0 || place >= items.length) return;
    const move = (aimed = { itemId: item.id, place });
    const answer = await room.send({ type: 'prep.move', ...move });
    if (aimed === move) aimed = null;
    about = item.id;
    sender.problem = answer.ok ? null : answer.error;
    if (!answer.ok) return;
    news = m.prep_moved({ title: itemTitle(room.view, item), place: place + 1, count: items.length });
    await tick();
    // An element that is moved loses the focus.
    if (document.activeElement === document.body)
      list?.querySelector<HTMLElement>(`[data-item="${item.id}"] [data-part="grip"]`)?.focus();
  }

  function moveBy(item: Prepared, by: number): Promise<void> {
    return moveTo(item, (aimed?.itemId === item.id ? aimed : item).place + by);
  }
</script>

<ol class="plain-list" bind:this={list}>
  {#each items as item (item.id)}
    {const { id, place, plan, done } = $derived(item)}
    {const title = $derived(itemTitle(room.view, item))}
    <li
      data-item={id}
      class={{
        done,
        dragged: drag?.from === place,
        before: drag?.to === place && drag.from > place,
        after: drag?.to === place && drag.from < place,
      }}
    >
      <div class="line">
        <Grip
          label={m.prep_move({ title })}
          onaim={(to) => (drag = to === null ? null : { from: place, to })}
          ondrop={(to) => to !== place && moveTo(item, to)}
          onstep={(by) => moveBy(item, by)}
        />
        <span class="name">
          <small class="eyebrow">{kindName(plan.kind)}</small>
          <b class="small truncate">{title}</b>
        </span>
        {#if done}<Check size={20} role="img" aria-label={m.prep_done()} color="var(--success)" />{/if}
        <ItemMenu {item} {title} send={(command) => send(id, command)} move={(by) => moveBy(item, by)} />
      </div>
      {#if about === id && sender.problem}
        <div class="note"><Problem text={sender.problem.fields?.[0]?.message ?? sender.error} /></div>
      {/if}
    </li>
  {/each}
</ol>
<p class="sr-only" aria-live="polite">{news}</p>

<style>
  li {
    border-top: 1px solid var(--line);

    &.dragged {
      background: var(--raised);
    }

    &.before {
      box-shadow: inset 0 3px 0 var(--gold);
    }

    &.after {
      box-shadow: inset 0 -3px 0 var(--gold);
    }

    &.done b {
      color: var(--muted);
    }
  }

  .line {
    display: flex;
    align-items: center;

    @media (width < 64rem) {
      padding-block: var(--space-1);
    }
  }

  .name {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    min-height: 2.75rem;
  }

  small {
    font-size: var(--text-xs);
  }

  .note {
    padding: 0 var(--space-2) var(--space-1) 1.5rem;
  }
</style>
