<!-- @component Fetches a game, and puts it in the context of its children. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Ruleset } from '@plot-armor/referee';
  import { untrack, type Snippet } from 'svelte';
  import GameContext from '$lib/room/GameContext.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { games } from './registry';

  /** `waiting` stands in until the game has come. */
  let { ruleset, children, waiting }: { ruleset: Ruleset; children: Snippet; waiting?: Snippet } = $props();

  const loading = untrack(() => games[ruleset].load());
</script>

{#await loading}
  {@render waiting?.()}
{:then { default: game }}
  <GameContext {game} {children} />
{:catch}
  <Notice title={m.table_unreachable()}>
    <p class="muted">{m.common_load_failed()}</p>
    <Button variant="primary" onclick={() => location.reload()}>{m.table_retry()}</Button>
  </Notice>
{/await}
