<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Duel } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { duelName } from '$lib/room/duel-name';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';

  let { duel, onclose }: { duel: Duel; onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const draft = new Draft(`${room.id}:raise`, { win: '', lose: '' }, () => duel.id);
  const label = (side: 0 | 1): string =>
    m.stage_raise_if({ name: room.view.characters[duel.duelists[side]]?.name ?? '' });

  async function raise(): Promise<boolean> {
    const [win, lose] = [draft.value.win, draft.value.lose].map((text) => text.trim() || undefined);
    const sent = await sender.send({ type: 'duel.raise', win, lose, duelId: duel.id }, draft);
    if (sent) draft.clear();
    return sent !== null;
  }
</script>

<Confirm
  title={m.stage_raise()}
  description={m.stage_raise_text()}
  action={m.stage_raise()}
  busy={sender.busy}
  error={sender.problem?.fields ? null : sender.error}
  {draft}
  onconfirm={raise}
  {onclose}
>
  <p class="eyebrow">{duelName(room.view, duel)}</p>
  <TextArea name="raise-win" label={label(0)} error={sender.fault('win')} bind:value={draft.value.win} />
  <TextArea name="raise-lose" label={label(1)} error={sender.fault('lose')} bind:value={draft.value.lose} />
</Confirm>
