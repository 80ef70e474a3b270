<!-- @component The rivals of a ladder in order: those beaten, the next, and the boss, who is unnamed until then. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Crown from '@lucide/svelte/icons/crown';
  import { m } from '@plot-armor/messages';
  import type { Rung } from '@plot-armor/messages/ladder';
  import Portrait from '$lib/ui/art/Portrait.svelte';

  let { rungs, next }: { rungs: Rung[]; next?: Rung } = $props();
</script>

<ol class="plain-list" aria-label={m.climb_title()}>
  {#each rungs as rung (rung.key)}
    {const { name } = $derived(rung)}
    {const veiled = $derived(rung.isBoss && !rung.beaten && rung !== next)}
    <li aria-current={rung === next ? 'step' : undefined}>
      <span class={['face', { veiled, dim: rung !== next }]}>
        <Portrait {name} look={rung.character.look} size="2.5rem" />
      </span>
      {#if rung.beaten}
        <Check size={18} color="var(--success)" aria-label={m.climb_beaten()} />
      {:else if rung.isBoss}
        <Crown size={18} color="var(--gold)" />
      {/if}
      <span class="name">{veiled ? m.climb_boss() : name}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  li {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    padding: var(--space-1) 0;
    border-bottom: 3px solid var(--line);
    color: var(--muted);

    &[aria-current] {
      border-color: var(--gold);
      color: var(--text);
    }

    > :global(svg) {
      position: absolute;
      top: 0;
      left: calc(50% + 0.6rem);
      border-radius: 50%;
      background: var(--panel);
    }
  }

  .face {
    display: flex;
  }

  .dim {
    opacity: 0.55;
  }

  .veiled {
    filter: brightness(0.3) grayscale(1);
  }

  .name {
    overflow: hidden;
    max-width: 100%;
    font-size: var(--text-xs);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
