<!-- @component The GM starts a duel here, and a player proposes one. -->
<script lang="ts">
  import { m, settingName } from '@plot-armor/messages';
  import { tracks, type Duelists, type Stakes, type Track } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import Forecast from './Forecast.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import { onStage, picked } from '$lib/play/cast/choices';
  import DuelSide from './DuelSide.svelte';

  interface Props {
    /** What fills the form in, such as a proposal. */
    from?: { id: string; duelists: Duelists; stakes: Stakes };
    onclose: () => void;
  }

  let { from, onclose }: Props = $props();

  const room = getRoom();
  const sender = new Sender();
  const given = untrack(() => from);
  const draft = new Draft(`${room.id}:${room.you}:duel:${given?.id ?? ''}`, {
    challenger: given?.duelists[0] ?? '',
    defender: given?.duelists[1] ?? '',
    win: given?.stakes.win ?? '',
    lose: given?.stakes.lose ?? '',
    sealed: false,
    track: null as Track | null,
  });

  const cast = $derived(onStage(room.view));
  const challengers = $derived(cast.filter(({ id }) => room.controls(id)));
  const challenger = $derived(picked(challengers, draft.value.challenger));
  const defenders = $derived(cast.filter(({ id }) => id !== challenger?.id));
  const defender = $derived(picked(defenders, draft.value.defender));
  const track = $derived(draft.value.track ?? room.view.settings.track);
  const title = $derived(room.isGm ? m.gm_start_duel() : m.gm_propose_duel());

  async function send(duelists: Duelists): Promise<boolean> {
    const { win, lose, sealed } = draft.value;
    const sent = await sender.send(
      room.isGm
        ? { type: 'duel.start', duelists, stakes: { win, lose, sealed }, track }
        : { type: 'duel.propose', duelists, stakes: { win, lose } },
    );
    if (sent) draft.clear();
    return sent !== null;
  }
</script>

{#if challenger && defender}
  <Confirm
    {title}
    description={room.isGm ? undefined : m.gm_propose_help()}
    size="md"
    action={room.isGm ? m.gm_duel_action() : m.gm_propose_action()}
    busy={sender.busy}
    error={sender.error}
    onconfirm={() => send([challenger.id, defender.id])}
    {onclose}
  >
    <div class="sides">
      <DuelSide
        side="challenger"
        duelist={challenger}
        among={challengers}
        error={sender.fault('stakes.win')}
        onpick={(id) => (draft.value.challenger = id)}
        bind:outcome={draft.value.win}
      />
      <DuelSide
        side="defender"
        duelist={defender}
        among={defenders}
        error={sender.fault('stakes.lose')}
        onpick={(id) => (draft.value.defender = id)}
        bind:outcome={draft.value.lose}
      />
    </div>
    {#if room.isGm}
      <Checkbox label={m.gm_seal()} hint={m.gm_seal_hint()} bind:checked={draft.value.sealed} />
      <Choice
        label={settingName('track')}
        options={tracks.map((length) => ({ value: length, label: `${length}` }))}
        bind:value={() => track, (length) => (draft.value.track = length)}
      />
    {/if}
    <Forecast duelists={[challenger.id, defender.id]} {track} />
  </Confirm>
{:else}
  <Dialog {title} description={m.gm_duel_needs_two()} size="sm" {onclose} />
{/if}

<style>
  .sides {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
