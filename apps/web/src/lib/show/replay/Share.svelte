<!-- @component A replay's link. It carries the watch key where this viewer may have it, and never a seat's token. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { isHost, type Episode } from '@plot-armor/referee';
  import type { Visitor } from '$lib/show/history/Archive.svelte';
  import { watchKeyOf } from '$lib/room/watch-key';
  import { api } from '$lib/room/api';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';

  interface Props {
    visitor: Visitor;
    /** A duel's first event, or an episode. */
    of: number | Episode;
    /** The watch key, where this browser has kept it. */
    keptKey?: string | null;
  }

  let { visitor, of, keptKey }: Props = $props();

  const forAnyone = $derived(typeof of === 'number' ? m.show_replay_share_public : m.history_share_episode);

  async function shared(): Promise<{ url: string; open: boolean }> {
    const { key, you, view } = visitor;
    const [server, own] = await Promise.all([api.server(), isHost(view, you) ? api.links(key) : null]);
    const watchKey = own?.ok ? own.value.watchKey : (keptKey ?? watchKeyOf(visitor));
    const origin = (server.ok && server.value.publicUrl) || location.origin;
    const url =
      typeof of === 'number'
        ? links.replay(origin, key.roomId, of, watchKey)
        : links.episode(origin, key.roomId, of, watchKey);
    return { url, open: watchKey !== null };
  }
</script>

{#await shared() then { url, open }}
  <div class="stack">
    <p class="muted small">{open ? forAnyone() : m.show_replay_share_seated()}</p>
    <div class="row">
      <input
        class="input small"
        readonly
        value={url}
        aria-label={m.show_replay_link()}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton text={url} size="sm" />
      <ShareButton {url} size="sm" />
    </div>
  </div>
{/await}

<style>
  .stack {
    --gap: var(--space-2);
    padding: var(--space-3);
    border-top: 1px solid var(--line);
  }

  input {
    flex: 1 1 6rem;
    width: 0;
    min-height: 2rem;
    padding-block: 0;
  }
</style>
