<!-- @component Opens a room's past over HTTP, with the link's watch key, or where that fails with this browser's seat. -->
<script lang="ts" module>
  import type { Result, RoomKey } from '@plot-armor/client';
  import type { ViewAnswer } from '@plot-armor/protocol';

  export interface Visitor extends ViewAnswer {
    key: RoomKey;
    /** The way to the live table. */
    tableUrl: string;
  }
</script>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { untrack, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { api } from '$lib/room/api';
  import { fromFragment } from '$lib/room/fragment';
  import { tokenAt } from '$lib/room/seats';
  import WrongLink from '$lib/room/WrongLink.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  let { children }: { children: Snippet<[Visitor]> } = $props();

  const roomId = untrack(() => page.params.roomId ?? '');

  async function enter(token: string, seated?: string): Promise<Result<Visitor>> {
    const key = { roomId, token };
    const opened = await api.view(key);
    if (!opened.ok) return seated && [401, 403].includes(opened.status) ? enter(seated) : opened;
    const tableUrl = (opened.value.you ?? seated) ? `/r/${roomId}` : links.watch('', roomId, token);
    return { ok: true, value: { ...opened.value, key, tableUrl } };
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
