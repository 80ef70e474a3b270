<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Handout } from '@plot-armor/referee';
  import { untrack } from 'svelte';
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
  // What one player has is likely a secret, so it goes to everyone only when that is chosen.
  let everyone = $state(untrack(() => handout.shownTo.length === 0));
  let to = $state<string[]>([]);

  async function reveal(): Promise<boolean> {
    if (!everyone && to.length === 0) {
      const message = without.length > 0 ? m.gm_reveal_to_nobody() : m.seats_reveal_none_left();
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
  />
  {#if !everyone && without.length > 0}<SeatPicker
      label={m.gm_reveal_some()}
      seats={without}
      bind:value={to}
    />{/if}
</Confirm>
