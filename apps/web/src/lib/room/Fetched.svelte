<!-- @component Shows what a request answers. It asks again when what `load` reads changes, and keeps the old answer meanwhile. -->
<script lang="ts" generics="Value">
  import type { Result } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { Snippet } from 'svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { load, children }: { load: () => Promise<Result<Value>>; children: Snippet<[Value]> } = $props();

  let result = $state.raw<Result<Value>>();
  let tries = $state(0);

  $effect(() => {
    void tries;
    let wanted = true;
    void load().then((answer) => wanted && (result = answer));
    return () => (wanted = false);
  });
</script>

{#if !result}
  <p class="muted" role="status">{m.show_loading()}</p>
{:else if result.ok}
  {@render children(result.value)}
{:else}
  <div class="row">
    <Problem text={result.error.message} />
    <Button size="sm" onclick={() => (tries += 1)}>{m.table_retry()}</Button>
  </div>
{/if}
