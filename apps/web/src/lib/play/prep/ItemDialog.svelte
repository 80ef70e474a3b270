<!-- @component Prepares an item of the run sheet, or edits the one given. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { inOrder, type Prepared } from '@plot-armor/referee';
  import { untrack, type Snippet } from 'svelte';
  import ConflictFields from '$lib/play/conflicts/ConflictFields.svelte';
  import DuelFields from '$lib/play/duel/DuelFields.svelte';
  import { trackSuggestion } from '$lib/play/duel/suggestion.svelte';
  import TournamentFields from '$lib/play/tournament/TournamentFields.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import HandoutField from './HandoutField.svelte';
  import { blankForm, castable, faultPath, formOf, planOf, type FormKind } from './item-form';
  import PollFields from './PollFields.svelte';
  import SceneFields from './SceneFields.svelte';
  import StagingFields from './StagingFields.svelte';
  import { formName } from './words';

  let { of, onclose }: { of: FormKind | Prepared; onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const given = untrack(() => of);
  const itemId = typeof given === 'string' ? null : given.id;
  const blank = typeof given === 'string' ? blankForm(room.view, given) : formOf(room.view, given);
  const { kind } = blank;
  const draft = new Draft(`${room.id}:prep:${itemId ?? kind}`, blank);
  let uploading = $state(false);

  const among = $derived(castable(room.view));
  const handoutId = $derived(
    (room.view.handouts[draft.value.handoutId] ?? inOrder(room.view.handouts).at(-1))?.id ?? '',
  );
  const suggested = trackSuggestion(() => draft.value.duel);
  const fault = (path: string): string | undefined => sender.fault(faultPath(draft.value, path));

  async function save(): Promise<boolean> {
    if (kind === 'handout' && !handoutId) {
      sender.problem = { code: 'invalid', message: m.prep_no_handouts() };
      return false;
    }
    const { label, notes } = draft.value;
    const form = $state.snapshot(draft.value);
    const duel = { ...form.duel, track: form.duel.track ?? suggested.value };
    const item = { plan: planOf({ ...form, duel, handoutId }), label, notes };
    const sent = await sender.send(
      itemId ? { type: 'prep.edit', itemId, ...item } : { type: 'prep.add', ...item },
      draft,
    );
    if (sent) draft.clear();
    return sent !== null;
  }
</script>

{#snippet askMore()}<Checkbox label={m.prep_ask_more()} bind:checked={draft.value.open} />{/snippet}

{#snippet scene()}<SceneFields {among} {fault} bind:plan={draft.value.scene} bind:uploading />{/snippet}

{#snippet duel()}<DuelFields
    suggested={suggested.value}
    {among}
    open
    {fault}
    bind:plan={draft.value.duel}
  />{/snippet}

{#snippet conflict()}
  <ConflictFields {among} open {fault} bind:plan={draft.value.conflict} />
  {#if draft.value.conflict.kind === 'group'}{@render askMore()}{/if}
{/snippet}

{#snippet tournament()}
  <TournamentFields {among} {fault} bind:plan={draft.value.tournament} />
  {@render askMore()}
{/snippet}

{#snippet handout()}<HandoutField
    bind:value={() => handoutId, (id) => (draft.value.handoutId = id)}
  />{/snippet}

{#snippet poll()}<PollFields {fault} bind:poll={draft.value.poll} />{/snippet}

<Confirm
  title={m.prep_editor({ kind: formName(kind) })}
  description={m.prep_editor_help()}
  size="md"
  action={m.common_save()}
  busy={sender.busy || uploading}
  error={sender.error}
  {draft}
  onconfirm={save}
  {onclose}
>
  {const forms: Record<FormKind, Snippet> = { scene, duel, conflict, tournament, handout, poll }}
  {@render forms[kind]()}
  {#if kind !== 'scene'}<StagingFields
      {among}
      {fault}
      bind:staging={draft.value.staging}
      bind:uploading
    />{/if}
  <TextArea
    label={m.prep_notes()}
    name="prep-notes"
    error={sender.fault('notes')}
    bind:value={draft.value.notes}
  />
  <TextField
    label={m.prep_label()}
    name="prep-label"
    error={sender.fault('label')}
    bind:value={draft.value.label}
  />
</Confirm>
