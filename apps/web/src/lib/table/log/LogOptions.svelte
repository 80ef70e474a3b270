<!-- @component Chooses which lines the log shows. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Search from '@lucide/svelte/icons/search';
  import { m } from '@plot-armor/messages';
  import type { View } from '@plot-armor/referee';
  import Lazy from '$lib/ui/Lazy.svelte';
  import type { LoggedDuel } from './duels';

  interface Props {
    view: View;
    /** Those that the log can be narrowed to. */
    duels: LoggedDuel[];
    only: string | null;
    unfolded: boolean;
    /** Opens the search, which also brings out the other options. It is absent while that is open, and in a replay. */
    onsearch?: () => void;
  }

  let { view, duels, only = $bindable(), unfolded = $bindable(), onsearch }: Props = $props();
</script>

<div>
  {#if duels.length > 0}
    <Lazy
      load={() => import('./DuelFilter.svelte')}
      props={{ view, duels, only, onchange: (id: string | null) => (only = id) }}
    />
  {/if}
  {#if onsearch}
    <button data-search onclick={onsearch}><Search size={14} />{m.search_open()}</button>
  {:else}
    <button aria-pressed={unfolded} onclick={() => (unfolded = !unfolded)}>
      {#if unfolded}<ChevronDown size={12} />{:else}<ChevronRight size={12} />{/if}{m.log_bookkeeping()}
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 2px var(--space-1) 0 var(--space-2);

    :global(select) {
      min-height: 1.875rem;
      padding: 0 var(--space-1);
      border-color: var(--line);
      font-size: var(--text-sm);
      text-overflow: ellipsis;
    }
  }

  button {
    display: flex;
    grid-column: 2;
    align-items: center;
    gap: 2px;
    min-height: 1.5rem;
    padding: 0 var(--space-1);
    border: 0;
    background: none;
    color: var(--muted);
    font-size: var(--text-xs);
    cursor: pointer;
  }
</style>
