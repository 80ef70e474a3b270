<!-- @component The picture of one public line. A link to its replay opens more than the picture, so it is made only on request. -->
<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import { m } from '@plot-armor/messages';
  import { links, type ShareBody } from '@plot-armor/protocol';
  import { untrack } from 'svelte';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import { linkToSend } from '$lib/ui/copy';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { readMoment } from './moment';
  import { paintCard } from './paint-card';
  import { paintMoment } from './paint-moment';
  import Picture from './Picture.svelte';

  let { seq, onclose }: { seq: number; onclose: () => void } = $props();

  const room = getRoom();
  const game = getGame();
  const task = new Task();
  const reading = untrack(() => readMoment(room, game, seq));
  let cardOnly = $state(false);
  let link = $state<string>();

  async function makeLink(of: ShareBody): Promise<void> {
    const [made, server] = await Promise.all([task.run(() => api.share(room.key, of)), api.server()]);
    if (!made) return;
    const origin = (server.ok && server.value.publicUrl) || location.origin;
    const replay =
      'seq' in of
        ? links.replay(origin, room.id, of.seq, made.shareKey)
        : links.episode(origin, room.id, of, made.shareKey);
    link = linkToSend(`${replay}&at=${seq}`);
  }
</script>

<Dialog title={m.moment_share()} {onclose}>
  {#await reading}
    <p class="muted" role="status">{m.moment_drawing()}</p>
  {:then read}
    {#if read.ok && read.value}
      {const moment = $derived(read.value)}
      {const { card, replay, speaker, words, caption } = $derived(moment)}
      {#if card && cardOnly}
        <Picture painting={paintCard(card)} title={card.name} alt={card.name} {link} />
      {:else}
        <Picture
          painting={paintMoment(moment)}
          title="{moment.show} {speaker ?? ''} {seq}"
          alt={[speaker, words, card?.name, caption].filter(Boolean).join(' · ')}
          {link}
        />
      {/if}
      {#if card}<Checkbox label={m.moment_card_only()} bind:checked={cardOnly} />{/if}
      {#if room.you && !room.as}
        <div class="row link">
          {#if !replay}
            <p class="muted small">{m.sharing_not_finished()}</p>
          {:else if link}
            <input
              class="input small"
              readonly
              value={link}
              aria-label={m.show_replay_link()}
              onfocus={({ currentTarget }) => currentTarget.select()}
              {@attach (input) => input.focus()}
            />
            <CopyButton text={link} label={m.moment_link_copy()} size="sm" />
            <p class="muted small">{'seq' in replay ? m.sharing_duel() : m.sharing_episode()}</p>
          {:else}
            <Button size="sm" busy={task.busy} onclick={() => makeLink(replay)}>
              <Link size={16} />{m.moment_link_make()}
            </Button>
            <p class="muted small">
              {'seq' in replay ? m.moment_link_make_duel() : m.moment_link_make_episode()}
            </p>
            <Problem text={task.error} />
          {/if}
        </div>
      {/if}
    {:else}
      <Problem text={read.ok ? m.moment_private() : read.error.message} />
    {/if}
  {/await}
</Dialog>

<style>
  .link {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);

    p {
      flex-basis: 100%;
    }
  }

  input {
    flex: 1 1 6rem;
    width: 0;
  }
</style>
