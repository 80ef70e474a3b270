<!-- @component Reads a duel or an episode once, and replays it. -->
<script lang="ts">
  import type { Result } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import { untrack } from 'svelte';
  import WithGame from '$lib/games/WithGame.svelte';
  import type { Visitor } from '$lib/show/history/Archive.svelte';
  import { readEpisode, readShared, readDuelLog, type Recording } from '$lib/show/history/read';
  import Replay from '$lib/show/replay/Replay.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  /** `of` is a duel's first event, or an episode's numbers. */
  let { visitor, of }: { visitor: Visitor; of: number | { story: number; episode: number } } = $props();

  async function read(): Promise<Result<Recording | null>> {
    if (visitor.shared) return readShared(visitor, visitor.shared);
    if (typeof of !== 'number') return readEpisode(visitor, of);
    const replayLog = await readDuelLog(visitor, of);
    return replayLog.ok ? { ok: true, value: replayLog.value && { replayLog: replayLog.value } } : replayLog;
  }

  // A request reads the language, and a change of that must not start the replay again.
  let reading = $state.raw(untrack(read));
  const missing = $derived(typeof of === 'number' ? m.show_replay_missing() : m.history_episode_missing());
</script>

{#await reading}
  <Notice title={m.show_loading()} />
{:then result}
  {#if result.ok && result.value}
    <WithGame ruleset={visitor.view.room.ruleset}>
      <Replay {visitor} {...result.value} />
    </WithGame>
  {:else}
    <Notice title={m.show_replay()}>
      <p class="muted">{result.ok ? missing : result.error.message}</p>
      {#if !result.ok}<Button onclick={() => (reading = read())}>{m.table_retry()}</Button>{/if}
      {#if visitor.tableUrl}<a class="button primary" href={visitor.tableUrl}>{m.show_back()}</a>{/if}
    </Notice>
  {/if}
{/await}
