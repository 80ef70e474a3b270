<script lang="ts" generics="T extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    value: T;
    tabs: readonly { value: T; label: string }[];
    /** Draws the open tab. */
    children: Snippet<[T]>;
  }

  let { label, value = $bindable(), tabs, children }: Props = $props();
</script>

<div class="tabs">
  <Tabs.Root bind:value={() => value, (next) => (value = next as T)}>
    <Tabs.List aria-label={label}>
      {#each tabs as tab (tab.value)}
        <Tabs.Trigger value={tab.value} class="tab">{tab.label}</Tabs.Trigger>
      {/each}
    </Tabs.List>
    {#each tabs as tab (tab.value)}
      <Tabs.Content value={tab.value}>
        {#if tab.value === value}{@render children(value)}{/if}
      </Tabs.Content>
    {/each}
  </Tabs.Root>
</div>

<style>
  .tabs :global([data-tabs-list]) {
    display: flex;
    overflow-x: auto;
    margin-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>
