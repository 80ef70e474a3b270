<!-- @component Retires a character who is free to go, after saying what that will do. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { hindrancesOf, isStillIn, type Character } from '@plot-armor/referee';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import type { SheetParts } from '$lib/room/game';
  import DialogButton from '$lib/ui/DialogButton.svelte';

  let { character, parts }: { character: Character; parts: SheetParts } = $props();

  const room = getRoom();
  const { view } = $derived(room);
  const { id: characterId, name } = $derived(character);
  const isFree = $derived(hindrancesOf(view, characterId).every((each) => each === 'dead'));
  const effects = $derived([
    ...(parts.retiring?.(view, character) ?? []),
    ...(view.tournament && isStillIn(view.tournament, characterId)
      ? [m.sheets_retire_forfeits({ name, title: view.tournament.title })]
      : []),
  ]);
</script>

{#if isFree}
  <DialogButton size="sm" variant="ghost">
    {m.sheets_retire()}
    {#snippet dialog(onclose)}
      <ConfirmCommand
        title={m.sheets_retire_title({ name })}
        description={(room.controls(characterId) ? m.sheets_retire_hint : m.sheets_retire_for_good)({ name })}
        action={m.sheets_retire()}
        danger
        command={{ type: 'character.retire', characterId }}
        {onclose}
      >
        {#each effects as effect (effect)}<p><b>{effect}</b></p>{/each}
      </ConfirmCommand>
    {/snippet}
  </DialogButton>
{/if}
