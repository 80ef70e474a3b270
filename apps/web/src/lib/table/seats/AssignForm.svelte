<!-- @component Gives a character to another seat. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { seated } from './seated';

  const room = getRoom();
  const sender = new Sender();
  const cast = $derived(inOrder(room.view.characters).filter(({ hidden }) => !hidden));
  let chosen = $state('');
  const character = $derived(cast.find(({ id }) => id === chosen) ?? cast[0]);
  const owner = $derived(character?.seatId ?? null);
  let seatId = $derived.by(() => (void chosen, owner));
  const players = $derived([
    { value: null, label: m.gm_assign_npc() },
    ...seated(room.view).map(({ id, name }) => ({ value: id, label: name })),
    ...inOrder(room.view.seats)
      .filter(({ id, removed }) => removed && id === owner)
      .map((seat) => ({ value: seat.id, label: m.gm_assign_removed(seat), disabled: true })),
  ]);
</script>

{#if character}
  <h3 class="eyebrow">{m.gm_assign_title()}</h3>
  <div class="fields">
    <Select
      label={m.gm_character()}
      options={cast.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={() => character.id, (id) => (chosen = id)}
    />
    <Select label={m.gm_assign_to()} options={players} bind:value={seatId} />
    <Button
      disabled={seatId === owner}
      busy={sender.busy}
      onclick={() => sender.send({ type: 'character.assign', characterId: character.id, seatId })}
    >
      {m.gm_assign()}
    </Button>
  </div>
  <p class="muted small">{m.gm_assign_help()}</p>
  <Problem text={sender.error} />
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    align-items: end;
    gap: var(--space-2);
  }
</style>
