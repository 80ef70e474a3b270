<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import House from '@lucide/svelte/icons/house';
  import { m } from '@plot-armor/messages';

  let { kind, text }: { kind: 'ruling' | 'house'; text: string } = $props();
</script>

<p class={kind}>
  <b class="badge">
    {#if kind === 'ruling'}<Gavel size={13} />{m.rules_ruling()}{:else}<House
        size={13}
      />{m.rules_house()}{/if}
  </b>
  {text}
</p>

<style>
  p {
    --tone: var(--secret);
    padding-left: var(--space-3);
    border-left: 2px solid var(--tone);
    color: var(--muted);
    font-size: 0.9375rem;
  }

  .house {
    --tone: var(--gold);
  }

  b {
    margin-right: var(--space-1);
    vertical-align: -0.1em;
  }
</style>
