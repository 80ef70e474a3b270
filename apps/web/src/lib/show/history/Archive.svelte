<!-- @component Opens a room's past over HTTP, with the link's key, or where that fails with this browser's seat. -->
<script lang="ts" module>
  import type { Result, RoomKey } from '@plot-armor/client';
  import type { SharedAnswer, ViewAnswer } from '@plot-armor/protocol';

  export interface Visitor extends ViewAnswer {
    key: RoomKey;
    /** The way to the live table, for those who may go there. */
    tableUrl?: string;
    /** All that a share key opens. The view is then the one from which its replay starts. */
    shared?: SharedAnswer;
  }
</script>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { isShareKey, links } from '@plot-armor/protocol';
  import { untrack, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { api } from '$lib/room/api';
  import { fromFragment } from '$lib/room/fragment';
  import { tokenAt } from '$lib/room/seats';
  import WrongLink from '$lib/room/WrongLink.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  let { children, takesShareKey }: { children: Snippet<[Visitor]>; takesShareKey?: boolean } = $props();

  const roomId = untrack(() => page.params.roomId ?? '');

  async function open(key: RoomKey): Promise<Result<Omit<Visitor, 'key'>>> {
    if (!takesShareKey || !isShareKey(key.token)) return api.view(key);
    const opened = await api.shared(key);
    if (!opened.ok) return opened;
    const shared = opened.value;
    return { ok: true, value: { shared, view: shared.view, seq: shared.after, you: null } };
  }

  async function enter(token: string, seated?: string): Promise<Result<Visitor>> {
    const key = { roomId, token };
    const opened = await open(key);
    if (!opened.ok) return seated && [401, 403].includes(opened.status) ? enter(seated) : opened;
    const { you, shared } = opened.value;
    const watchUrl = shared ? undefined : links.watch('', roomId, token);
    return {
      ok: true,
      value: { ...opened.value, key, tableUrl: (you ?? seated) ? `/r/${roomId}` : watchUrl },
    };
  }

  const linked = fromFragment('key');
  const opening = tokenAt(roomId).then((seated) =>
    linked ? enter(linked, seated) : seated ? enter(seated) : null,
  );
</script>

{#await opening}
  <Notice title={m.table_connecting()} />
{:then opened}
  {#if !opened}
    <WrongLink text={m.show_no_key()} />
  {:else if opened.ok}
    {@render children(opened.value)}
  {:else if [401, 403, 404].includes(opened.status)}
    <WrongLink text={opened.error.message} />
  {:else}
    <Notice title={m.table_unreachable()}>
      <p class="muted">{opened.error.message}</p>
      <Button variant="primary" onclick={() => location.reload()}>{m.table_retry()}</Button>
    </Notice>
  {/if}
{/await}
