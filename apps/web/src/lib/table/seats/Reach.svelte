<!-- @component Warns where links on this address will not open for everyone. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { m } from '@plot-armor/messages';
  import { reachOf } from './reach';

  let { origin }: { origin: string } = $props();

  const reach = $derived(reachOf(origin));
</script>

{#if reach !== 'anywhere'}
  <p class="small" role="note">
    <TriangleAlert size={18} />
    <span>
      {#if reach === 'machine'}
        <b>{m.gm_reach_machine()}</b> {m.gm_reach_machine_help()}
      {:else}
        {m.gm_reach_network()}
      {/if}
    </span>
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--gold);
    background: color-mix(in srgb, var(--gold) 10%, var(--panel));

    :global(svg) {
      color: var(--gold);
    }
  }
</style>
