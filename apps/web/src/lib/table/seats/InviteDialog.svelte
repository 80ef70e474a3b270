<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { m } from '@plot-armor/messages';
  import { links, type LinksAnswer } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import LinkField from './LinkField.svelte';
  import OverlayLink from './OverlayLink.svelte';
  import Reach from './Reach.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const fetching = new Task();
  const replacing = new Sender();
  const locking = new Sender();
  let keys = $state<LinksAnswer | null>(null);
  let locked = $derived(room.view.room.locked);

  async function fetchKeys(): Promise<void> {
    keys = await fetching.run(() => api.links(room.key));
  }

  async function replace(key: 'invite' | 'watch'): Promise<boolean> {
    if (!(await replacing.send({ type: 'key.replace', key }))) return false;
    await fetchKeys();
    return true;
  }

  async function lock(): Promise<void> {
    await locking.send({ type: 'room.lock', locked });
    locked = room.view.room.locked;
  }

  void fetchKeys();
</script>

{#snippet replaceButton(key: 'invite' | 'watch', title: string, description: string)}
  <DialogButton variant="ghost" label={title}>
    <RefreshCw size={18} />
    {#snippet dialog(onclose)}
      <Confirm
        {title}
        {description}
        action={m.gm_replace()}
        danger
        busy={replacing.busy}
        error={replacing.error}
        onconfirm={() => replace(key)}
        {onclose}
      />
    {/snippet}
  </DialogButton>
{/snippet}

<Dialog title={m.gm_invite_title()} {onclose}>
  {#if keys}
    {const origin = $derived(keys.publicUrl ?? location.origin)}
    <Reach {origin} />
    <LinkField
      label={m.gm_invite_link()}
      hint={m.gm_invite_hint()}
      link={links.invite(origin, room.id, keys.invite)}
      variant="primary"
    >
      {#snippet more()}{@render replaceButton(
          'invite',
          m.gm_replace_invite(),
          m.gm_replace_invite_help(),
        )}{/snippet}
    </LinkField>
    <Checkbox label={m.gm_lock()} hint={m.gm_lock_hint()} bind:checked={locked} onchange={lock} />
    <Problem text={locking.error} />
    <LinkField
      label={m.gm_watch_link()}
      hint={m.gm_watch_hint()}
      link={links.watch(origin, room.id, keys.watchKey)}
    >
      {#snippet more()}{@render replaceButton(
          'watch',
          m.gm_replace_watch(),
          m.gm_replace_watch_help(),
        )}{/snippet}
    </LinkField>
    <OverlayLink {origin} watchKey={keys.watchKey} />
  {:else if fetching.error}
    <Problem text={fetching.error} />
    <div><Button onclick={fetchKeys}>{m.table_retry()}</Button></div>
  {/if}
</Dialog>
