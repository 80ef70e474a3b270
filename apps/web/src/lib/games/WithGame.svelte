<!-- @component Fetches a game, and puts it in the context of its children. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Ruleset } from '@plot-armor/referee';
  import { untrack, type Snippet } from 'svelte';
  import type { Game } from '$lib/room/game';
  import GameContext from '$lib/room/GameContext.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { games } from './registry';

  interface Props {
    ruleset: Ruleset;
    children: Snippet;
    /** Fetches what else the children need. */
    prepare?: (game: Game) => Promise<void>;
    /** It stands in until all has come. */
    waiting?: Snippet;
  }

  let { ruleset, children, prepare, waiting }: Props = $props();

  const loading = untrack(async () => {
    const { default: game } = await games[ruleset].load();
    await prepare?.(game);
    return game;
  });
</script>

{#await loading}
  {@render waiting?.()}
{:then game}
  <GameContext {game} {children} />
{:catch}
  <Notice title={m.table_unreachable()}>
    <p class="muted">{m.common_load_failed()}</p>
    <Button variant="primary" onclick={() => location.reload()}>{m.table_retry()}</Button>
  </Notice>
{/await}
