<!-- @component A replay's link. A seat asks for a share key, and a visitor passes on the key that they came with. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { m } from '@plot-armor/messages';
  import { isShareKey, links } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import { Task } from '$lib/room/task.svelte';
  import type { Visitor } from '$lib/show/history/Archive.svelte';
  import type { Recording } from '$lib/show/history/read';
  import Button from '$lib/ui/Button.svelte';
  import { linkToSend } from '$lib/ui/copy';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';

  let { visitor, replayLog, episode }: Recording & { visitor: Visitor } = $props();

  const task = new Task();
  const server = api.server();
  const { events } = $derived(replayLog);
  const seq = $derived(events[0]?.seq ?? 0);
  const isFinished = $derived(episode ? episode.before !== undefined : events.at(-1)?.type === 'duel.ended');
  let made = $state<string>();
  const key = $derived(visitor.you === null ? visitor.key.token : made);
  const shareHelp = $derived(episode ? m.sharing_episode() : m.sharing_duel());

  async function make(): Promise<void> {
    const of = episode ? { story: episode.story, episode: episode.episode } : { seq };
    made = (await task.run(() => api.share(visitor.key, of)))?.shareKey;
  }

  async function linkWith(key: string): Promise<string> {
    const { roomId } = visitor.key;
    const answer = await server;
    const origin = (answer.ok && answer.value.publicUrl) || location.origin;
    return linkToSend(
      episode ? links.episode(origin, roomId, episode, key) : links.replay(origin, roomId, seq, key),
    );
  }

  /** The link takes the place of the button that was pressed, so it takes the focus too. */
  function takeFocus(input: HTMLInputElement): void {
    if (made) input.focus();
  }
</script>

<div class="stack">
  {#if key}
    <p class="muted small">{isShareKey(key) ? shareHelp : m.sharing_watch_key()}</p>
    {#await linkWith(key) then url}
      <div class="row">
        <input
          class="input small"
          readonly
          value={url}
          aria-label={m.show_replay_link()}
          onfocus={({ currentTarget }) => currentTarget.select()}
          {@attach takeFocus}
        />
        <CopyButton text={url} size="sm" />
        <ShareButton {url} size="sm" />
      </div>
    {/await}
  {:else if isFinished}
    <p class="muted small">{m.sharing_make_help()}</p>
    <Button size="sm" busy={task.busy} onclick={make}><Share size={16} />{m.sharing_make()}</Button>
    <Problem text={task.error} />
  {:else}
    <p class="muted small">{m.sharing_not_finished()}</p>
  {/if}
</div>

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
