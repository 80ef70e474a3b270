<!-- @component Whose a character is and where it stands, with the ways on and off the stage. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import Portrait from '$lib/art/Portrait.svelte';
  import { castParts } from '$lib/cast/games';
  import { ownerName } from '$lib/cast/owner';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';

  let { character }: { character: Character } = $props();

  const room = getRoom();
  const { Status } = castParts[room.view.room.ruleset];
  const sender = new Sender();
  const { id: characterId, name, hidden, retired } = $derived(character);
  const move = $derived(
    hidden
      ? ({ type: 'character.enter', label: m.cast_bring_in(), hint: m.sheets_hidden_hint() } as const)
      : retired
        ? ({ type: 'character.recall', label: m.sheets_recall(), hint: m.sheets_retired_hint() } as const)
        : ({ type: 'character.retire', label: m.sheets_retire(), hint: null } as const),
  );
  let discarding = $state(false);
</script>

<div class="row">
  <Portrait {name} src={room.picture(character.portrait)} size="4.5rem" />
  <div class="about stack">
    <p class="muted">
      {character.seatId ? m.sheets_played_by({ name: ownerName(room.view, character) }) : m.sheets_gm_npc()}
    </p>
    <Status {character} />
    {#if move.hint}<p class="hint small">{move.hint}</p>{/if}
  </div>
  {#if room.controls(characterId)}
    <div class="row">
      <Button
        size="sm"
        variant={move.hint ? 'primary' : 'ghost'}
        busy={sender.busy}
        onclick={() => sender.send({ type: move.type, characterId })}
      >
        {move.label}
      </Button>
      {#if hidden}
        <Button size="sm" variant="danger" onclick={() => (discarding = true)}>{m.sheets_discard()}</Button>
      {/if}
    </div>
  {/if}
</div>
<Problem text={sender.error} />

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

<style>
  .about {
    flex: 1 1 12rem;
    gap: var(--space-1);
    padding-left: var(--space-1);
  }

  .hint {
    color: var(--secret);
  }
</style>
