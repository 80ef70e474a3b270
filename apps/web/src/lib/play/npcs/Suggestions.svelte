<!-- @component The NPCs that players have written up: the GM decides, and their writers may take them back. -->
<script lang="ts">
  import type { NewCommand } from '@plot-armor/client';
  import { m, seatName } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import type { SheetParts } from '$lib/room/game';
  import { Sender } from '$lib/room/sender.svelte';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Fact from '$lib/ui/Fact.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Readable from '$lib/ui/Readable.svelte';
  import { previewOf } from './making';

  let { parts }: { parts: SheetParts } = $props();

  const room = getRoom();
  const sender = new Sender();
  let suggestionId = $state('');
  const open = $derived(room.view.suggestions[suggestionId]);
  const about = (by: string): string =>
    room.isGm ? m.npcs_suggested_by({ name: seatName(room.view, by) }) : m.npcs_waiting();
</script>

{#snippet answer(label: string, variant: 'ghost' | 'secondary' | 'primary', command: NewCommand)}
  <Button {variant} busy={sender.busy} onclick={() => sender.send(command)}>{label}</Button>
{/snippet}

<ul class="plain-list stack">
  {#each inOrder(room.view.suggestions) as { id, by, sheet, portrait, look } (id)}
    <li class="panel">
      <Portrait name={sheet.name} {look} src={room.picture(portrait)} />
      <p class="small"><b>{sheet.name}</b><span class="muted">{about(by)}</span></p>
      <Cover label={m.npcs_read(sheet)} onclick={() => (suggestionId = id)} />
    </li>
  {/each}
</ul>

{#if open}
  <Dialog title={open.sheet.name} description={about(open.by)} size="lg" onclose={() => (suggestionId = '')}>
    <Portrait name={open.sheet.name} look={open.look} src={room.picture(open.portrait)} size="5rem" />
    {#if open.note}<Fact label={m.npcs_known()} text={open.note} />{/if}
    <Readable><parts.Summary character={previewOf(open)} brief /></Readable>
    <Problem text={sender.error} />
    {#snippet footer()}
      {@render answer(room.isGm ? m.gm_decline() : m.gm_take_back(), 'ghost', {
        type: 'suggestion.drop',
        suggestionId,
      })}
      {#if room.isGm}
        {@render answer(m.npcs_accept_hidden(), 'secondary', {
          type: 'suggestion.accept',
          suggestionId,
          hidden: true,
        })}
        {@render answer(m.gm_accept(), 'primary', { type: 'suggestion.accept', suggestionId })}
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1);
    border-color: var(--gold);
  }

  p {
    display: grid;
    line-height: 1.2;
  }
</style>
