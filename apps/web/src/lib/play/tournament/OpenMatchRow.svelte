<!-- @component A match that has both its sides, for the GM to start or to award. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { matchStarts } from '@plot-armor/referee';
  import DuelDialog from '$lib/play/duel/DuelDialog.svelte';
  import { getRoom } from '$lib/room/context';
  import { duelName, namesOf } from '$lib/room/duel-name';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { matchCommand, matchTrack, stakesOf, waitText, type OpenMatch } from './starts.svelte';

  let { match }: { match: OpenMatch } = $props();

  const room = getRoom();
  const sender = new Sender();
  const name = $derived(duelName(room.view, { duelists: match.sides }));
  const waits = $derived(matchStarts(room.view, [match.id])[0]?.waits);
  const asked = $derived(
    Object.values(room.view.requests).some(
      ({ command }) => 'matchId' in command && command.matchId === match.id,
    ),
  );
  let wording = $state(false);
</script>

<li>
  <div>
    <p>{name}</p>
    {#if waits}<p class="muted small">{waitText(room.view, waits)}</p>{/if}
    {#if asked}<p class="muted small" role="status">{m.ask_sent()}</p>{/if}
    <Problem text={sender.error} />
  </div>
  {#if !waits}
    <Button
      size="sm"
      aria-label={m.tournament_start_one({ match: name })}
      busy={sender.busy}
      onclick={() => sender.send(matchCommand(room.view, match, matchTrack(room.id)))}
    >
      {m.tournament_start()}
    </Button>
  {/if}
  <Menu label={m.tournament_match_menu({ match: name })}>
    {#if !waits}<MenuItem onselect={() => (wording = true)}>{m.tournament_own_stakes()}</MenuItem>{/if}
    {#each match.sides as winner (winner)}
      <MenuItem onselect={() => sender.send({ type: 'match.award', matchId: match.id, winner })}>
        {m.tournament_award({ name: namesOf(room.view, [winner]) })}
      </MenuItem>
    {/each}
  </Menu>
  {#if wording}
    <DuelDialog
      from={{ id: match.id, duelists: match.sides, stakes: stakesOf(room.view, match) }}
      fixed
      matchId={match.id}
      onclose={() => (wording = false)}
    />
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding: var(--space-1) 0 var(--space-1) var(--space-2);
    border-left: 3px solid var(--line-strong);
    background: var(--sunken);
  }

  div {
    flex: 1;
    min-width: 0;
  }
</style>
