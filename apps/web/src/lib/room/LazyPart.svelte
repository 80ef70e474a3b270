<!-- @component Fetches a component and the part of the game that it shows, side by side. -->
<script lang="ts" generics="Parts, Props extends { parts: Parts }">
  import { m } from '@plot-armor/messages';
  import type { Component } from 'svelte';
  import { fetchCode } from '$lib/ui/fetch-code.svelte';
  import Fetching from '$lib/ui/Fetching.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  interface Given {
    load: () => Promise<{ default: Component<Props> }>;
    loadParts: () => Promise<{ default: Parts }>;
    props?: NoInfer<Omit<Props, 'parts'>>;
  }

  let { load, loadParts, props }: Given = $props();
</script>

{#await Promise.all([fetchCode(load), fetchCode(loadParts)])}
  <Fetching />
{:then [{ default: Loaded }, { default: parts }]}
  <Loaded {...{ ...props, parts } as Props} />
{:catch}
  <Problem text={m.common_load_failed()} />
{/await}
