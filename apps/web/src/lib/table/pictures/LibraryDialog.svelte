<!-- @component The pictures and tracks that this seat has uploaded or been shown: to add to, to delete from, and to pick from for a field. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { listText, m } from '@plot-armor/messages';
  import { LIMITS, type PicturesAnswer } from '@plot-armor/protocol';
  import { isMusic } from '@plot-armor/referee';
  import { onMount } from 'svelte';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { shelfOf, sizeText, type Shelved } from './shelf';
  import TrackTile from './TrackTile.svelte';
  import UploadMany from './UploadMany.svelte';

  /** A shelf of up to this many needs no search. */
  const FEW = 12;

  let { onpick, onclose }: { onpick?: (pictureId: string) => void; onclose: () => void } = $props();

  const room = getRoom();
  const deleting = new Task();
  let stored = $state.raw<PicturesAnswer['pictures']>([]);
  let problem = $state<string>();
  let search = $state('');
  let doomed = $state.raw<Shelved | null>(null);

  /** Music is the GM's or the host's, and a picture field has no use for it. */
  const withMusic = $derived(room.isHost && !onpick);
  const shelf = $derived(
    shelfOf(
      room.view,
      stored.map(({ id }) => id),
    ).filter(({ id }) => withMusic || !isMusic(id)),
  );
  const found = $derived(
    shelf.filter(({ name, uses }) =>
      [name, ...uses].join(' ').toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );
  const total = $derived(stored.reduce((sum, { bytes }) => sum + bytes, 0));

  async function load(): Promise<void> {
    const answer = await api.pictures(room.key);
    problem = answer.ok ? undefined : answer.error.message;
    if (answer.ok) stored = answer.value.pictures;
  }

  async function remove(pictureId: string): Promise<boolean> {
    await deleting.run(() => api.deletePicture(room.key, pictureId));
    // Not found, it is as gone as it was meant to be.
    if (deleting.problem && deleting.problem.code !== 'not_found') return false;
    stored = stored.filter(({ id }) => id !== pictureId);
    return true;
  }

  function spare(): void {
    doomed = null;
    deleting.problem = null;
  }

  onMount(load);
</script>

<Dialog
  title={m.pictures_library()}
  description={room.isGm ? m.pictures_help_gm() : m.pictures_help()}
  size="lg"
  {onclose}
>
  <UploadMany {withMusic} ondone={load} />
  {#if shelf.length > FEW || search}<TextField label={m.pictures_find()} bind:value={search} />{/if}
  <ul class="plain-list tiles" style:--tile="8.5rem">
    {#each found as picture (picture.id)}
      {const { id, name, uses, by } = $derived(picture)}
      {const file = $derived(stored.find((each) => each.id === id))}
      <li class="panel">
        {#if isMusic(id)}<TrackTile {id} {name} />{:else}<img
            src={room.picture(id)}
            alt=""
            loading="lazy"
          />{/if}
        <b class="small truncate" title={name}>{name}</b>
        <p class="muted">{uses.length > 0 ? listText(uses) : m.pictures_unused()}</p>
        {#if onpick}<Cover label={m.pictures_use({ name })} onclick={() => onpick(id)} />{/if}
        <div class="foot muted">
          <span>{file ? sizeText(file.bytes) : ''}</span>
          {#if file?.deletable ?? (room.isHost || by === room.you)}
            <Button
              variant="ghost"
              size="sm"
              label={m.pictures_delete({ name })}
              onclick={() => (doomed = picture)}
            >
              <Trash size={16} />
            </Button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if search && found.length === 0}<p class="muted">{m.pictures_none_found()}</p>{/if}
  {#if total > 0}
    <p class="muted small">
      {m.pictures_total({ count: stored.length, size: sizeText(total), most: LIMITS.roomPictureBytes / 1e6 })}
    </p>
  {/if}
  <Problem text={problem} />
</Dialog>

{#if doomed}
  {const { id, name, uses } = $derived(doomed)}
  <Confirm
    title={m.pictures_delete_title({ name })}
    description={m.pictures_delete_help()}
    action={m.common_delete()}
    danger
    busy={deleting.busy}
    error={deleting.error}
    onconfirm={() => remove(id)}
    onclose={spare}
  >
    {#if uses.length > 0}<p>{m.pictures_delete_uses({ uses: listText(uses) })}</p>{/if}
  </Confirm>
{/if}

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    font-size: var(--text-xs);

    > :is(b, p, .foot) {
      padding-left: var(--space-2);
    }
  }

  img {
    width: 100%;
    aspect-ratio: 4 / 3;
    margin-bottom: var(--space-1);
    background: var(--sunken);
    object-fit: contain;
  }

  p {
    flex: 1;
  }

  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 1.875rem;

    :global(.button) {
      z-index: 2;
    }
  }
</style>
