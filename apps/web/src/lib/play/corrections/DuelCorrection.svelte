<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { sidesOf, type Duel } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { namesOf } from '$lib/room/duel-name';
  import { Sender } from '$lib/room/sender.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import CorrectionForm from './CorrectionForm.svelte';

  let { duel, ondone }: { duel: Duel; ondone: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const duelists = $derived(
    sidesOf(duel).map((side) => ({ value: side[0]!, label: namesOf(room.view, side) })),
  );
  const counts = $derived(
    Array.from({ length: duel.track + 1 }, (_, count) => ({ value: count, label: `${count}` })),
  );
  const boxes = $state<Record<string, number>>({});
  let turn = $state<string>();
  const changed = $derived(turn !== undefined || Object.keys(boxes).length > 0);
</script>

<CorrectionForm
  {sender}
  command={changed ? { type: 'duel.correct', boxes, turn, duelId: duel.id } : null}
  {ondone}
>
  {#each duelists as { value: id, label: name }, side (id)}
    <div style:--accent={side === 0 ? 'var(--challenger)' : 'var(--defender)'}>
      <Choice
        label={m.gm_correct_boxes({ name })}
        options={counts}
        error={sender.fault(`boxes.${id}`)}
        bind:value={() => boxes[id] ?? duel.boxes[id] ?? 0, (count) => (boxes[id] = count)}
      />
    </div>
  {/each}
  <Choice
    label={m.gm_correct_turn()}
    options={duelists}
    bind:value={() => turn ?? duel.turn ?? '', (id) => (turn = id)}
  />
</CorrectionForm>
