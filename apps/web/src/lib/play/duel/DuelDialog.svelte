<!-- @component The GM starts a duel here, and a player proposes one. -->
<script lang="ts">
  import { faultText, m } from '@plot-armor/messages';
  import {
    hindrances,
    limits,
    runningDuel,
    runningDuels,
    startsByAgreement,
    type Stakes,
  } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { onStage } from '$lib/play/cast/choices';
  import { hindranceText } from '$lib/play/roster/choices';
  import { getRoom } from '$lib/room/context';
  import { getGame, type GmParts } from '$lib/room/game';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import DuelFields from './DuelFields.svelte';
  import { newPlan, proposeCommand, startCommand, withDuelists, type Lineup } from './plan';
  import { sendEach } from './send-each';
  import { trackSuggestion } from './suggestion.svelte';

  interface Props {
    /** What fills the form in, such as a proposal. */
    from?: Lineup & { id: string; stakes: Stakes };
    /** The duel is between those two and nobody else. */
    fixed?: boolean;
    matchId?: string;
    onclose: () => void;
  }

  let { from, fixed, matchId, onclose }: Props = $props();

  const room = getRoom();
  const sender = new Sender();
  const given = untrack(() => ({ from, matchId }));
  const blank = { ...newPlan(given.from), autopilot: given.matchId !== undefined };
  const draft = new Draft(`${room.id}:${room.you}:duel:${given.from?.id ?? ''}`, blank);
  let parts = $state.raw<GmParts>();
  if (room.isGm)
    void getGame()
      .loadGm()
      .then((loaded) => (parts = loaded.default));

  const among = $derived(onStage(room.view));
  const challengers = $derived(among.filter(({ id }) => room.controls(id)));
  const plan = $derived(
    fixed
      ? { ...draft.value, challenger: blank.challenger, defender: blank.defender }
      : withDuelists(room.view, draft.value, challengers, among),
  );
  const suggested = trackSuggestion(() => plan);
  /** With no GM, a match or a duel between others goes to its duelists' players as a request. */
  const starts = $derived(room.isGm || given.matchId !== undefined || !room.controls(plan.challenger));
  const agreed = $derived(startsByAgreement(room.view));
  const title = $derived(room.isGm ? m.gm_start_duel() : m.gm_propose_duel());
  let started = $state(false);

  // Its duelists are in a duel just before the answer comes.
  const hindered = (id: string): string | undefined =>
    sender.busy ? undefined : hindranceText(room.view, id, room.isGm ? hindrances : ['off_stage', 'dead']);

  async function send(): Promise<boolean> {
    const stakes = plan.prizes.flatMap((pick) => parts?.stake?.(pick) ?? []);
    const track = plan.track ?? suggested.value;
    const command = starts
      ? startCommand(room.view, { ...plan, track }, given.matchId)
      : { ...proposeCommand(plan), ...(agreed && { track }) };
    if (!(await sender.send(command, draft))) return false;
    started = true;
    const staked = await sendEach(sender, stakes);
    draft.clear();
    return staked;
  }
</script>

{#if started && sender.error}
  <Dialog {title} description={m.gm_prize_failed()} size="sm" {onclose}>
    <Problem text={sender.error} />
  </Dialog>
{:else if plan.challenger && plan.defender}
  <Confirm
    {title}
    description={room.isGm ? undefined : agreed ? m.ask_propose_help() : m.gm_propose_help()}
    size="md"
    action={room.isGm ? m.gm_duel_action() : m.gm_propose_action()}
    busy={sender.busy}
    error={sender.error}
    {draft}
    onconfirm={send}
    {onclose}
  >
    {#if room.isGm && runningDuels(room.view).length >= limits.duels && !sender.busy}
      <Problem text={faultText({ code: 'too_many_duels', values: { max: limits.duels } })} />
    {:else if room.isGm && runningDuel(room.view) && !sender.busy}
      <p class="muted small">{m.gm_alongside()}</p>
    {/if}
    <DuelFields
      suggested={suggested.value}
      {among}
      {challengers}
      {fixed}
      proposal={!room.isGm}
      Prizes={parts?.Prizes}
      fault={(path) => sender.fault(path)}
      {hindered}
      bind:plan={() => plan, (next) => (draft.value = next)}
    />
  </Confirm>
{:else}
  <Dialog {title} description={m.gm_duel_needs_two()} size="sm" {onclose} />
{/if}
