<!-- @component Fetches a component and the part of the game that it shows, side by side. -->
<script lang="ts" generics="Parts, Props extends { parts: Parts }">
  import { m } from '@plot-armor/messages';
  import type { Component } from 'svelte';
  import { codeOf } from '$lib/ui/fetch-code.svelte';
  import Fetching from '$lib/ui/Fetching.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  interface Given {
    load: () => Promise<{ default: Component<Props> }>;
    loadParts: () => Promise<{ default: Parts }>;
    props?: NoInfer<Omit<Props, 'parts'>>;
  }

  let { load, loadParts, props }: Given = $props();

  /** No promise where both have come, so that they are drawn at once. */
  const both = $derived.by(() => {
    const [component, parts] = [codeOf(load), codeOf(loadParts)];
    const isOnItsWay = component instanceof Promise || parts instanceof Promise;
    return isOnItsWay ? Promise.all([component, parts]) : ([component, parts] as const);
  });
</script>

{#await both}
  <Fetching />
{:then [{ default: Loaded }, { default: parts }]}
  <Loaded {...{ ...props, parts } as Props} />
{:catch}
  <Problem text={m.common_load_failed()} />
{/await}
