<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Handout } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { seated } from '$lib/table/seats/seated';
  import SeatPicker from '$lib/table/seats/SeatPicker.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';

  let { handout, onclose }: { handout: Handout; onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const without = $derived(
    seated(room.view).filter(({ id }) => id !== room.you && !handout.shownTo.includes(id)),
  );
  // A reveal cannot be taken back, so nobody is chosen until the GM chooses.
  let everyone = $state<boolean>();
  let to = $state<string[]>([]);

  async function reveal(): Promise<boolean> {
    if (!everyone && to.length === 0) {
      const unchosen = everyone === undefined ? m.sharing_choose_who() : m.gm_reveal_to_nobody();
      const message = without.length > 0 ? unchosen : m.seats_reveal_none_left();
      sender.problem = { code: 'invalid', message };
      return false;
    }
    return (
      (await sender.send({
        type: 'handout.reveal',
        handoutId: handout.id,
        to: everyone ? undefined : to,
      })) !== null
    );
  }
</script>

<Confirm
  title={m.gm_reveal_title(handout)}
  description={m.gm_reveal_help()}
  action={m.gm_reveal()}
  busy={sender.busy}
  error={sender.error}
  onconfirm={reveal}
  {onclose}
>
  <Choice
    label={m.gm_reveal_to()}
    options={[
      { value: true, label: m.gm_reveal_all(), hint: m.gm_reveal_all_hint() },
      {
        value: false,
        label: m.gm_reveal_some(),
        hint: m.gm_reveal_some_hint(),
        disabled: without.length === 0,
      },
    ]}
    bind:value={everyone}
    onchange={() => (sender.problem = null)}
  />
  {#if everyone === false && without.length > 0}<SeatPicker
      label={m.gm_reveal_some()}
      seats={without}
      bind:value={to}
    />{/if}
</Confirm>
