<!-- @component Fetches a component's code when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { m } from '@plot-armor/messages';
  import type { Component } from 'svelte';
  import { codeOf } from './fetch-code.svelte';
  import Fetching from './Fetching.svelte';
  import Problem from './Problem.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props?: Props } = $props();
</script>

{#await codeOf(load)}
  <Fetching />
{:then { default: Loaded }}
  <Loaded {...props as Props} />
{:catch}
  <Problem text={m.common_load_failed()} />
{/await}
