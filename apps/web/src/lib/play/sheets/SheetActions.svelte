<!-- @component A character's ways on and off the stage, for its owner and the GM. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { isInPlay, type Character } from '@plot-armor/referee';
  import ExportCharacter from '$lib/play/character-files/ExportCharacter.svelte';
  import DuplicateButton from '$lib/play/npcs/DuplicateButton.svelte';
  import type { SheetParts } from '$lib/room/game';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import RetireButton from './RetireButton.svelte';

  let { character, parts }: { character: Character; parts: SheetParts } = $props();

  const room = getRoom();
  const sender = new Sender();
  const { id: characterId, name, hidden, retired } = $derived(character);
  let discarding = $state(false);
</script>

<div class="row" style:margin-right="auto">
  {#if hidden || retired}
    <Button
      size="sm"
      variant="primary"
      busy={sender.busy}
      onclick={() => sender.send({ type: hidden ? 'character.enter' : 'character.recall', characterId })}
    >
      {hidden ? m.cast_bring_in() : m.sheets_recall()}
    </Button>
  {:else}
    <RetireButton {character} {parts} />
  {/if}
  {#if isInPlay(character)}
    {const present = $derived(characterId in room.view.stage.cast)}
    <Button
      size="sm"
      variant="ghost"
      busy={sender.busy}
      onclick={() => sender.send({ type: 'character.place', characterId, present: !present })}
    >
      {present ? m.sheets_step_off() : m.sheets_step_on()}
    </Button>
  {/if}
  {#if hidden}
    <Button size="sm" variant="danger" onclick={() => (discarding = true)}>{m.sheets_discard()}</Button>
  {/if}
  {#if room.isGm}<DuplicateButton {character} {parts} {sender} />{/if}
  <ExportCharacter {character} />
  <Problem text={sender.error} />
</div>

{#if discarding}
  <ConfirmCommand
    title={m.sheets_discard_title({ name })}
    description={m.sheets_discard_hint()}
    action={m.sheets_discard()}
    danger
    command={{ type: 'character.discard', characterId }}
    onclose={() => (discarding = false)}
  />
{/if}
