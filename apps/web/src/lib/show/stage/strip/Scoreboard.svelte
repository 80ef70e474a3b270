<!-- @component A duel at a glance. It shows when it waits for one of the viewer's characters, such as the GM's NPC. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Star from '@lucide/svelte/icons/star';
  import { m } from '@plot-armor/messages';
  import { awaitedIn, ownerOf, type Duel } from '@plot-armor/referee';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import { times } from '$lib/ui/art/shapes';

  let { duel }: { duel: Duel } = $props();

  const stage = getStage();
  const { view, room } = $derived(stage);
  const called = $derived(
    awaitedIn(view, duel).find((id) => room && ownerOf(view, id) === room.you && !view.autopilot[id]),
  );
</script>

<span class="sides">
  {#each duel.duelists as id, side (id)}
    {const name = $derived(sideName(view, duel, id))}
    {const marked = $derived(duel.boxes[id] ?? 0)}
    <span
      class={['side', { lost: duel.winner && duel.winner !== id }]}
      style:--accent="var(--{side ? 'defender' : 'challenger'})"
    >
      <bdi class="truncate" aria-hidden="true">{name}</bdi>
      <span class="sr-only">{m.stage_boxes({ name, marked, length: duel.track })}</span>
      {#if duel.winner === id}
        <span class="won"><Star size="1em" fill="currentColor" />{m.stage_victory()}</span>
      {:else}
        {#each times(duel.track, (index) => index < marked) as lit, index (index)}<i class={{ lit }}
          ></i>{/each}
      {/if}
    </span>
  {/each}
</span>
{#if called}
  {const label = $derived(m.stage_strip_called({ name: stage.name(called) }))}
  <span class="called" title={label}><Hand size="1.2em" /><span class="sr-only">{label}</span></span>
{/if}

<style>
  .sides {
    flex: 1;
    min-width: 0;
  }

  .side,
  .won {
    display: flex;
    align-items: center;
    gap: 0.15em;
  }

  bdi {
    flex: 1;
    color: var(--accent);
    letter-spacing: 0.02em;
    text-align: left;
  }

  i {
    flex: none;
    width: 0.55em;
    height: 0.75em;
    border: 1px solid var(--accent);
    transform: skewX(var(--slant));
  }

  .lit {
    background: var(--accent);
  }

  .won {
    color: var(--gold);
    text-transform: uppercase;
    white-space: nowrap;
  }

  .lost bdi {
    color: var(--muted);
  }

  .called {
    display: flex;
    padding: 0.3em 0.15em;
    border-radius: 3px;
    background: var(--gold);
    color: var(--ink);
  }
</style>
