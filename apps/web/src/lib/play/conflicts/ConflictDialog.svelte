<!-- @component Opens a conflict or a contest, or rewords the conflict given. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { hindrances, type Conflict } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { onStage } from '$lib/play/cast/choices';
  import { hindranceText } from '$lib/play/roster/choices';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import ConflictFields from './ConflictFields.svelte';
  import { conflictCommand, newPlan, withCharacters } from './plan';

  /** A failure that is still pending keeps nobody from a conflict. */
  const HINDRANCES = hindrances.filter((each) => each !== 'pending');

  let { conflict, onclose }: { conflict?: Conflict; onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const old = untrack(() => conflict);
  const draft = new Draft(`${room.id}:conflict:${old?.id ?? ''}`, newPlan(room.view, old));

  const among = $derived(onStage(room.view));
  const plan = $derived(withCharacters(room.view, draft.value, among));
  const title = $derived(old ? m.gm_reword_title() : m.gm_open_conflict());

  async function send(): Promise<boolean> {
    const sent = await sender.send(conflictCommand(plan, old?.id), draft);
    if (sent) draft.clear();
    return sent !== null;
  }
</script>

{#if plan.characterId}
  <Confirm
    {title}
    size="md"
    action={old ? m.common_save() : m.gm_conflict_action()}
    busy={sender.busy}
    error={sender.error}
    {draft}
    onconfirm={send}
    {onclose}
  >
    <!-- Its characters are in a conflict just before the answer comes. -->
    <ConflictFields
      {among}
      fixed={Boolean(old)}
      fault={(path) => sender.fault(path)}
      hindered={old || sender.busy ? undefined : (id) => hindranceText(room.view, id, HINDRANCES)}
      bind:plan={() => plan, (next) => (draft.value = next)}
    />
  </Confirm>
{:else}
  <Dialog {title} description={m.gm_conflict_nobody()} size="sm" {onclose} />
{/if}
