<!-- @component An item that is not running. It unfolds to its details, and only the next one shows its Go before that. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { awaitedCharacters, obstacleTo, type Prepared } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import ItemDetails from './ItemDetails.svelte';
  import type { Runner } from './runner.svelte';
  import { itemTitle, kindName, obstacleText } from './words';

  let { item, runner, next = false }: { item: Prepared; runner: Runner; next?: boolean } = $props();

  const room = getRoom();
  const { sender } = $derived(runner);
  const title = $derived(itemTitle(room.view, item));
  const kind = $derived(kindName(item.plan.kind));
  let unfolded = $state(false);
  const offered = $derived(!item.done && (next || unfolded));
  const obstacle = $derived(offered ? obstacleTo(room.view, item.plan) : null);
  /** While the table waits for a roll, that roll is the next step. */
  const isDue = $derived(next && !obstacle && awaitedCharacters(room.view).length === 0);
</script>

<div class="item" data-item={item.id}>
  <div class="line">
    <button type="button" class="name" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      <small class="eyebrow">{next ? `${m.prep_next()} · ${kind}` : kind}</small>
      <b class={['small', { truncate: !offered, muted: !next }]}>{title}</b>
    </button>
    {#if offered}
      <Button
        size="sm"
        variant={isDue ? 'gold' : 'secondary'}
        aria-label={m.prep_go_item({ title })}
        disabled={obstacle !== null || runner.resting}
        busy={sender.busy}
        onclick={() => runner.press(item)}
      >
        {m.prep_go()}
      </Button>
    {/if}
  </div>
  {#if obstacle}<p class="muted small">{obstacleText(room.view, obstacle)}</p>{/if}
  {#if runner.itemId === item.id && !runner.question}
    <Problem text={sender.problem?.fields?.[0]?.message ?? sender.error} />
  {/if}
  {#if unfolded}<ItemDetails {item} />{/if}
</div>

<style>
  .item {
    padding: 0 var(--space-2);
    border-top: 1px solid var(--line);

    > p {
      padding-bottom: var(--space-1);
    }
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .name {
    display: grid;
    flex: 1;
    align-content: center;
    min-width: 0;
    min-height: 2.75rem;
    padding: var(--space-1) 0;
    border: 0;
    background: none;
    text-align: start;
    overflow-wrap: anywhere;
  }

  small {
    font-size: var(--text-xs);
  }
</style>
