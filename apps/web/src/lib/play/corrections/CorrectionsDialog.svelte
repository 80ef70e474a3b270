<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { inOrder, runningDuels } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { duelName } from '$lib/room/duel-name';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { asOptions } from '$lib/play/cast/choices';
  import type { GmParts } from '$lib/room/game';
  import DuelCorrection from './DuelCorrection.svelte';

  let { parts, onclose }: { parts: GmParts; onclose: () => void } = $props();

  const room = getRoom();
  const duels = $derived(runningDuels(room.view).filter(({ phase }) => phase === 'turns'));
  const options = $derived([
    ...duels.map((each) => ({ value: each.id, label: duelName(room.view, each) })),
    ...asOptions(
      room.view,
      inOrder(room.view.characters).filter(({ hidden }) => parts.Correction && !hidden),
    ),
  ]);
  let chosen = $state(room.feed.duel?.id);
  const subject = $derived((options.find(({ value }) => value === chosen) ?? options[0])?.value ?? '');
  const duel = $derived(duels.find(({ id }) => id === subject));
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
