<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Readable from '$lib/ui/Readable.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import Journal from './Journal.svelte';
  import Prompter from './Prompter.svelte';
  import SubjectLists from './SubjectLists.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const pages = { prompt: Prompter, journal: Journal, lists: SubjectLists };
  let tab = $state<keyof typeof pages>('prompt');
</script>

<Dialog title={room.you === null ? m.plot_journal() : m.plot_title()} size="lg" {onclose}>
  {#if room.you === null}
    <Readable><Journal /></Readable>
  {:else}
    <Tabs
      label={m.plot_title()}
      bind:value={tab}
      tabs={[
        { value: 'prompt', label: m.plot_prompt() },
        { value: 'journal', label: m.plot_journal() },
        ...(room.isHost ? [{ value: 'lists' as const, label: m.plot_lists() }] : []),
      ]}
    >
      {#snippet children(open)}
        {const Page = $derived(pages[open])}
        <Page />
      {/snippet}
    </Tabs>
  {/if}
</Dialog>
