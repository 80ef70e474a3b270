<!-- @component The host's menu for the spectators. It is on screen only while somebody watches or the curtain is drawn. -->
<script lang="ts">
  import ChartBar from '@lucide/svelte/icons/chart-bar';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Theater from '@lucide/svelte/icons/theater';
  import Tv from '@lucide/svelte/icons/tv';
  import { m } from '@plot-armor/messages';
  import { openPoll } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import type { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import { recall, remember } from '$lib/ui/storage';

  let { sender }: { sender: Sender } = $props();

  const KEPT = 50;
  const room = getRoom();
  const key = `${room.id}:suggestions`;
  const poll = $derived(openPoll(room.view));
  /** Oldest first. The server stores none, so this browser keeps them through a reload. */
  let suggestions = $state.raw(recall<string[]>(key) ?? []);
  let open = $state<'poll' | 'suggestions' | null>(null);
  const onclose = (): void => void (open = null);

  function keep(texts: string[]): void {
    suggestions = texts.slice(-KEPT);
    remember(key, texts.length > 0 ? suggestions : undefined);
  }

  $effect(() =>
    room.connection.on('suggestion', (text) => suggestions.includes(text) || keep([...suggestions, text])),
  );
</script>

{#if room.view.curtain}
  <Button
    variant="gold"
    size="sm"
    label={m.audience_open_curtain()}
    onclick={() => sender.send({ type: 'curtain.draw', drawn: false })}
  >
    <Theater size={16} /><span>{m.audience_open_curtain()}</span>
  </Button>
{:else if room.presence.spectators > 0}
  <Menu
    label={suggestions.length > 0
      ? m.audience_menu_waiting({ count: suggestions.length })
      : m.audience_menu()}
  >
    {#snippet trigger()}
      <Tv size={18} />{#if suggestions.length > 0}<b>{suggestions.length}</b>{/if}
    {/snippet}
    {#if poll}
      <MenuItem onselect={() => sender.send({ type: 'poll.close', pollId: poll.id })}>
        <ChartBar size={16} />{m.audience_close_poll()}
      </MenuItem>
    {:else}
      <MenuItem onselect={() => (open = 'poll')}><ChartBar size={16} />{m.audience_ask()}</MenuItem>
    {/if}
    <MenuItem onselect={() => (open = 'suggestions')}>
      <Lightbulb size={16} />{m.audience_suggestions()}
    </MenuItem>
    <MenuItem onselect={() => sender.send({ type: 'curtain.draw', drawn: true })}>
      <Theater size={16} />{m.audience_draw_curtain()}
    </MenuItem>
  </Menu>
{/if}

{#if open === 'poll'}
  <Lazy load={() => import('./PollDialog.svelte')} props={{ onclose }} />
{:else if open === 'suggestions'}
  <Lazy load={() => import('./SuggestionsDialog.svelte')} props={{ suggestions, onchange: keep, onclose }} />
{/if}

<style>
  b {
    color: var(--gold);
  }
</style>
