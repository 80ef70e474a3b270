<!-- @component S8: draws two subjects, then takes answers about them. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { m, seatName } from '@plot-armor/messages';
  import { inOrder } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Answer from './Answer.svelte';
  import SubjectPicker from './SubjectPicker.svelte';
  import Subjects from './Subjects.svelte';

  const room = getRoom();
  const sender = new Sender();
  const plots = $derived(inOrder(room.view.plots));
  const owed = $derived(
    plots.find(({ by, answers }) => by === room.you && Object.keys(answers).length === 0),
  );
  // Held by seat, so that another person's draw does not swap the subjects under someone who is typing.
  let drawer = $state(untrack(() => (owed ?? plots.at(-1))?.by));
  const plot = $derived(plots.find(({ by }) => by === drawer) ?? plots[0]);
  // With nothing drawn yet the picker is open, and another person's draw does not close it.
  let choosing = $state(untrack(() => plots.length === 0));

  async function draw(choose?: [number, number]): Promise<void> {
    if (!(await sender.send({ type: 'plot.draw', choose }))) return;
    drawer = room.you ?? undefined;
    choosing = false;
  }
</script>

<div class="stack">
  <div class="row">
    <p class="muted">{owed ? m.plot_owed() : m.plot_hint()}</p>
    {#if !owed}
      <Button variant={plot ? 'secondary' : 'gold'} busy={sender.busy} onclick={() => draw()}>
        <Dices size={18} />{m.plot_roll()}
      </Button>
      {#if plot}
        <Button onclick={() => (choosing = !choosing)}>
          {choosing ? m.plot_see({ name: seatName(room.view, plot.by) }) : m.plot_choose()}
        </Button>
      {/if}
    {/if}
  </div>
  <Problem text={sender.error} />
  {#if (choosing && !owed) || !plot}
    <SubjectPicker onpick={draw} />
  {:else}
    {#if plots.length > 1}
      <Choice
        label={m.plot_whose()}
        options={plots.map(({ by }) => ({ value: by, label: seatName(room.view, by) }))}
        bind:value={() => plot.by, (by) => (drawer = by)}
      />
    {/if}
    {#key plot.id}<Subjects subjects={plot.subjects} />{/key}
    <Answer {plot} />
  {/if}
</div>

<style>
  p {
    flex: 1 1 16rem;
  }
</style>
