<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { blankPoll, pollToSend } from '$lib/play/prep/item-form';
  import PollFields from '$lib/play/prep/PollFields.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { Draft } from '$lib/ui/draft.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const sender = new Sender();
  const draft = new Draft(`${getRoom().id}:poll`, blankPoll());

  async function ask(): Promise<boolean> {
    const sent = await sender.send({ type: 'poll.open', ...pollToSend($state.snapshot(draft.value)) }, draft);
    if (sent) draft.clear();
    return sent !== null;
  }
</script>

<Confirm
  title={m.audience_ask()}
  description={m.audience_ask_help()}
  action={m.audience_open_poll()}
  busy={sender.busy}
  error={sender.error}
  {draft}
  onconfirm={ask}
  {onclose}
>
  <PollFields fault={(path) => sender.fault(path)} bind:poll={draft.value} />
</Confirm>
