<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { onStage } from '$lib/play/cast/choices';
  import { hindranceText } from '$lib/play/roster/choices';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import { newPlan } from './plan';
  import TournamentFields from './TournamentFields.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const draft = new Draft(`${room.id}:tournament`, newPlan());

  async function open(): Promise<boolean> {
    const sent = await sender.send({ type: 'tournament.open', ...draft.value }, draft);
    if (sent) draft.clear();
    return sent !== null;
  }
</script>

<Confirm
  title={m.tournament_open()}
  size="md"
  action={m.tournament_open_action()}
  busy={sender.busy}
  error={sender.error}
  {draft}
  onconfirm={open}
  {onclose}
>
  <TournamentFields
    among={onStage(room.view)}
    fault={(path) => sender.fault(path)}
    hindered={(id) => hindranceText(room.view, id, ['off_stage', 'dead'])}
    bind:plan={draft.value}
  />
</Confirm>
