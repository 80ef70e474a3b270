<!-- @component Opens a conflict, or rewords the one given. -->
<script lang="ts">
  import { m, statName } from '@plot-armor/messages';
  import { conflictOf, rulesOf, isDueling, type Conflict } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Select from '$lib/ui/Select.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import { asOptions, onStage, picked } from '$lib/play/cast/choices';

  let { conflict, onclose }: { conflict?: Conflict; onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const old = untrack(() => conflict);
  const oldStakes = old && (old.stakes ?? room.view.sealed[old.id]);
  const draft = new Draft(`${room.id}:conflict:${old?.id ?? ''}`, {
    characterId: old?.characterId ?? '',
    win: oldStakes?.win ?? '',
    lose: oldStakes?.lose ?? '',
    sealed: old?.stakes === null,
    stat: old?.stat ?? null,
  });

  const free = $derived(
    onStage(room.view).filter(({ id }) =>
      old ? id === old.characterId : !isDueling(room.view, id) && !conflictOf(room.view, id),
    ),
  );
  const character = $derived(picked(free, draft.value.characterId));
  const stats = $derived([
    { value: null, label: m.gm_stat_any() },
    ...rulesOf(room.view).stats.map((stat) => ({
      value: stat,
      label: statName(stat, room.view.settings),
    })),
  ]);
  const title = $derived(old ? m.gm_reword_title() : m.gm_open_conflict());

  async function send(characterId: string): Promise<boolean> {
    const { win, lose, sealed, stat } = draft.value;
    const terms = { stakes: { win, lose, sealed }, stat };
    const sent = await sender.send(
      old
        ? { type: 'conflict.reword', conflictId: old.id, ...terms }
        : { type: 'conflict.open', characterId, ...terms },
    );
    if (sent) draft.clear();
    return sent !== null;
  }
</script>

<!-- The last free character stops being free just before the answer comes. -->
{#if character || sender.busy}
  <Confirm
    {title}
    description={m.gm_conflict_help()}
    size="md"
    action={old ? m.common_save() : m.gm_conflict_action()}
    busy={sender.busy}
    error={sender.error}
    onconfirm={() => character && send(character.id)}
    {onclose}
  >
    <Select
      label={m.gm_conflict_who()}
      options={asOptions(free)}
      disabled={Boolean(old)}
      bind:value={() => character?.id ?? '', (id) => (draft.value.characterId = id)}
    />
    <TextArea
      label={m.gm_conflict_win()}
      name="conflict-win"
      placeholder={m.gm_conflict_win_example()}
      error={sender.fault('stakes.win')}
      bind:value={draft.value.win}
    />
    <TextArea
      label={m.gm_conflict_lose()}
      name="conflict-lose"
      placeholder={m.gm_conflict_lose_example()}
      error={sender.fault('stakes.lose')}
      bind:value={draft.value.lose}
    />
    <Choice label={m.gm_stat()} options={stats} bind:value={draft.value.stat} />
    <Checkbox label={m.gm_seal()} hint={m.gm_seal_hint()} bind:checked={draft.value.sealed} />
  </Confirm>
{:else}
  <Dialog {title} description={m.gm_conflict_nobody()} size="sm" {onclose} />
{/if}
