<!-- @component The items of the run sheet, each with its Go. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import { obstacleTo, openPlacesOf, type Prepared } from '@plot-armor/referee';
  import { tick } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Grip from './Grip.svelte';
  import ItemDetails from './ItemDetails.svelte';
  import ItemMenu from './ItemMenu.svelte';
  import StepUpDialog from './StepUpDialog.svelte';
  import { itemTitle, kindName, obstacleText } from './words';

  let { items }: { items: Prepared[] } = $props();

  const room = getRoom();
  // One for the whole list, so that no item runs while another is on its way.
  const sender = new Sender();
  let list = $state<HTMLElement>();
  let about = $state<string>();
  let asking = $state<string | null>(null);
  let drag = $state<{ from: number; to: number } | null>(null);
  let news = $state('');
  /** The item that the GM has unfolded, or null for none. Until then it is the last that was run. */
  let chosen = $state<string | null>();
  let aimed: { itemId: string; place: number } | null = null;

  const latest = $derived(items.findLast(({ done }) => done));
  const next = $derived(
    items.find(({ done, place }) => !done && place > (latest?.place ?? -1)) ??
      items.find(({ done }) => !done),
  );
  const unfolded = $derived(chosen === undefined ? latest?.id : chosen);
  const asked = $derived(asking && room.view.runSheet[asking]);

  const partOf = (itemId: string | undefined, part: string): HTMLElement | null | undefined =>
    list?.querySelector(`[data-item="${itemId}"] [data-part="${part}"]`);

  function send(itemId: string, command: NewCommand): Promise<string | null> {
    if (!sender.busy) about = itemId;
    return sender.send(command);
  }

  async function go(item: Prepared): Promise<void> {
    if (openPlacesOf(item.plan).length > 0) asking = item.id;
    else if (await send(item.id, { type: 'prep.go', itemId: item.id })) await gone(item);
  }

  /** The focus stays on the item, so that a second press cannot run the next one. */
  async function gone(item: Prepared): Promise<void> {
    chosen = item.id;
    news = m.prep_went({ title: itemTitle(room.view, item) });
    await tick();
    partOf(item.id, 'name')?.focus({ preventScroll: true });
    // On a phone the sheet is below the stage, where the item is now playing.
    if (window.scrollY > 0) window.scrollTo({ top: 0 });
    else showNext();
  }

  function showNext(): void {
    const row = partOf(next?.id, 'name');
    const box = list?.parentElement;
    if (!row || !box) return;
    box.scrollTop += Math.max(0, row.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom);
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
    if (document.activeElement === document.body) partOf(item.id, 'grip')?.focus();
  }

  function moveBy(item: Prepared, by: number): Promise<void> {
    return moveTo(item, (aimed?.itemId === item.id ? aimed : item).place + by);
  }

  $effect(() => {
    if (list) void tick().then(showNext);
  });
</script>

<ol class="plain-list" bind:this={list}>
  {#each items as item (item.id)}
    {const { id, place, plan, done } = $derived(item)}
    {const title = $derived(itemTitle(room.view, item))}
    {const obstacle = $derived(done ? null : obstacleTo(room.view, plan))}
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
        <button
          type="button"
          data-part="name"
          aria-expanded={unfolded === id}
          onclick={() => (chosen = unfolded === id ? null : id)}
        >
          <small class="eyebrow">{kindName(plan.kind)}</small>
          <b class={['small', { truncate: unfolded !== id }]}>{title}</b>
        </button>
        {#if done}
          <Check size={20} role="img" aria-label={m.prep_done()} color="var(--success)" />
        {:else}
          <Button
            size="sm"
            variant={item === next && !obstacle ? 'gold' : 'secondary'}
            aria-label={m.prep_go_item({ title })}
            disabled={obstacle !== null}
            busy={sender.busy}
            onclick={() => go(item)}
          >
            {m.prep_go()}
          </Button>
        {/if}
        <ItemMenu {item} {title} send={(command) => send(id, command)} move={(by) => moveBy(item, by)} />
      </div>
      {#if obstacle}<p class="note muted small">{obstacleText(room.view, obstacle)}</p>{/if}
      {#if about === id && sender.problem}
        <div class="note"><Problem text={sender.problem.fields?.[0]?.message ?? sender.error} /></div>
      {/if}
      {#if unfolded === id}<ItemDetails {item} />{/if}
    </li>
  {/each}
</ol>
<p class="sr-only" aria-live="polite">{news}</p>

{#if asked}
  <StepUpDialog item={asked} ongone={gone} onclose={() => (asking = null)} />
{/if}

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

  [data-part='name'] {
    display: grid;
    flex: 1;
    min-width: 0;
    min-height: 2.75rem;
    align-content: center;
    padding: var(--space-1) var(--space-1) var(--space-1) 0;
    border: 0;
    outline-offset: -2px;
    background: none;
    text-align: start;
  }

  small {
    font-size: var(--text-xs);
  }

  .note {
    padding: 0 var(--space-2) var(--space-1) 1.5rem;
  }
</style>
