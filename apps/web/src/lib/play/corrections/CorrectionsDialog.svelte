<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { asOptions } from '$lib/play/cast/choices';
  import type { GmParts } from '$lib/room/game';
  import DuelCorrection from './DuelCorrection.svelte';

  let { parts, onclose }: { parts: GmParts; onclose: () => void } = $props();

  const room = getRoom();
  const duel = $derived(room.view.duel?.phase === 'turns' ? room.view.duel : null);
  const options = $derived([
    ...(duel ? [{ value: 'duel', label: m.gm_correct_duel() }] : []),
    ...asOptions(inOrder(room.view.characters).filter(({ hidden }) => parts.Correction && !hidden)),
  ]);
  let chosen = $state('');
  const subject = $derived((options.find(({ value }) => value === chosen) ?? options[0])?.value ?? '');
  const character = $derived(room.view.characters[subject]);
</script>

<Dialog
  title={m.gm_corrections()}
  description={subject ? m.gm_corrections_help() : m.gm_corrections_none()}
  {onclose}
>
  {#if subject}<Select
      label={m.gm_correct_what()}
      {options}
      bind:value={() => subject, (id) => (chosen = id)}
    />{/if}
  {#key subject}
    {#if character && parts.Correction}
      <parts.Correction {character} ondone={onclose} />
    {:else if duel}
      <DuelCorrection {duel} ondone={onclose} />
    {/if}
  {/key}
</Dialog>
