<!-- @component Opens a room's past over HTTP, with the link's watch key or else this browser's seat. -->
<script lang="ts" module>
  import type { RoomKey } from '@plot-armor/client';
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
  import { seatAt } from '$lib/room/seats';
  import WrongLink from '$lib/room/WrongLink.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  let { children }: { children: Snippet<[Visitor]> } = $props();

  const roomId = untrack(() => page.params.roomId ?? '');
  const token = fromFragment('key') ?? seatAt(roomId)?.token;
  const key = token ? { roomId, token } : null;
  const opening = key && api.view(key);
</script>

{#if key && opening}
  {#await opening}
    <Notice title={m.table_connecting()} />
  {:then opened}
    {#if opened.ok}
      {const tableUrl = $derived(opened.value.you ? `/r/${roomId}` : links.watch('', roomId, key.token))}
      {@render children({ ...opened.value, key, tableUrl })}
    {:else if [401, 403, 404].includes(opened.status)}
      <WrongLink text={opened.error.message} />
    {:else}
      <Notice title={m.table_unreachable()}>
        <p class="muted">{opened.error.message}</p>
        <Button variant="primary" onclick={() => location.reload()}>{m.table_retry()}</Button>
      </Notice>
    {/if}
  {/await}
{:else}
  <WrongLink text={m.show_no_key()} />
{/if}
