<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { ImportAnswer } from '@plot-armor/protocol';
  import { TABLE_PARTS, type TablePart } from '@plot-armor/protocol/table-parts';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { retriable } from '$lib/room/retry';
  import { Task } from '$lib/room/task.svelte';
  import { keepNewRoom } from '$lib/table/files/keep-new-room';
  import NewRoomLinks from '$lib/table/files/NewRoomLinks.svelte';
  import { ServerFacts } from '$lib/table/files/server-facts.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import PartChoices from './PartChoices.svelte';

  const HOSTS_PARTS: TablePart[] = ['characters', 'npcs', 'pictures', 'settings'];

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const { isGm } = room;
  const [task, server] = [new Task(), new ServerFacts()];
  const offered = isGm ? TABLE_PARTS : HOSTS_PARTS;
  let parts = $state.raw<TablePart[]>([...offered]);
  let choice = $state.raw({ include: [] as string[], exclude: [] as string[] });
  let title = $state(m.adventure_next_title(room.view.room));
  let password = $state('');
  /** Closed while the room was being made. Its links are still shown, as they come only once. */
  let dismissed = false;
  let made = $state.raw<ImportAnswer | null>(null);

  async function make(): Promise<false> {
    const answer = await task.run(() =>
      retriable(`next:${room.id}`, (secret) =>
        api.nextTable(room.key, { title, parts, ...choice, password, secret }),
      ),
    );
    if (answer) made = keepNewRoom(answer, isGm);
    else if (dismissed) onclose();
    return false;
  }
</script>

{#if made}
  <NewRoomLinks {made} origin={server.origin} {onclose} />
{:else}
  <Confirm
    title={m.adventure_next()}
    description={isGm ? m.adventure_next_about() : m.adventure_next_about_host()}
    size="md"
    action={m.adventure_next_make()}
    busy={task.busy}
    error={task.problem?.fields ? null : task.error}
    onconfirm={make}
    onclose={() => (task.busy ? (dismissed = true) : onclose())}
  >
    <TextField name="next-title" label={m.home_title()} error={task.fault('title')} bind:value={title} />
    <PartChoices {offered} bind:parts bind:choice />
    {#if server.passwordRequired}
      <TextField
        type="password"
        label={m.home_password()}
        hint={m.home_password_hint()}
        bind:value={password}
      />
    {/if}
  </Confirm>
{/if}
