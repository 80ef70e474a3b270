<!-- @component All that the GM may do to the room's tournament. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import {
    isOpenMatch,
    isStillIn,
    matchesOf,
    mayTakeBack,
    type Character,
    type Tournament,
  } from '@plot-armor/referee';
  import TrackChoice from '$lib/play/duel/TrackChoice.svelte';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Bracket from './Bracket.svelte';
  import OpenMatchRow from './OpenMatchRow.svelte';
  import StartMatches from './StartMatches.svelte';
  import { matchTrack, setMatchTrack } from './starts.svelte';
  import { viewerOf } from './viewer';
  import WithdrawDialog from './WithdrawDialog.svelte';
  import { matchText } from './words';

  let { tournament, onclose }: { tournament: Tournament; onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const matches = $derived(matchesOf(tournament));
  const open = $derived(matches.filter(isOpenMatch));
  const results = $derived(matches.filter((match) => mayTakeBack(room.view, match)).reverse());
  const stillIn = $derived(
    tournament.entrants.flatMap(
      (id) => (isStillIn(tournament, id) && room.controls(id) && room.view.characters[id]) || [],
    ),
  );
  let leaving = $state.raw<Character>();

  function watch(choice: string): void {
    room.feed.pick(choice);
    onclose();
  }

  async function show(): Promise<void> {
    if (await sender.send({ type: 'stage.show', showing: 'tournament' })) watch('tournament');
  }
</script>

<Dialog title={m.tournament_name()} size="lg" {onclose}>
  {#if open.length > 0}
    <Columns>
      {#if room.isGm}<div class="row"><StartMatches onstarted={onclose} /></div>{/if}
      <TrackChoice bind:value={() => matchTrack(room.id), (track) => setMatchTrack(room.id, track)} />
    </Columns>
    <ul class="plain-list" aria-label={m.tournament_ready()}>
      {#each open as match (match.id)}<OpenMatchRow {match} />{/each}
    </ul>
  {/if}
  <Bracket view={room.view} viewer={{ ...viewerOf(room), watch }} />
  {#snippet footer()}
    <Problem text={sender.error} />
    {#if results.length > 0}
      <Menu label={m.tournament_take_back()}>
        {#snippet trigger()}{m.tournament_take_back()}{/snippet}
        {#each results as match (match.id)}
          <MenuItem onselect={() => sender.send({ type: 'match.reopen', matchId: match.id })}>
            {matchText(room.view, match)}
          </MenuItem>
        {/each}
      </Menu>
    {/if}
    {#if tournament.over && room.isHost}
      <Button size="sm" busy={sender.busy} onclick={() => sender.send({ type: 'tournament.close' })}>
        {m.tournament_put_away()}
      </Button>
    {/if}
    {#if !tournament.over && stillIn.length > 0}
      <Menu label={m.tournament_withdraw_menu()}>
        {#snippet trigger()}{m.tournament_withdraw_menu()}{/snippet}
        {#each stillIn as character (character.id)}
          <MenuItem onselect={() => (leaving = character)}>{character.name}</MenuItem>
        {/each}
      </Menu>
    {/if}
    {#if !tournament.over && room.isHost}
      <DialogButton variant="danger" size="sm">
        {m.tournament_abandon()}
        {#snippet dialog(onclose)}
          <ConfirmCommand
            command={{ type: 'tournament.close' }}
            title={m.tournament_abandon_title(tournament)}
            description={m.tournament_abandon_help()}
            action={m.tournament_abandon()}
            danger
            {onclose}
          />
        {/snippet}
      </DialogButton>
    {/if}
    {#if room.isHost}<Button size="sm" busy={sender.busy} onclick={show}>{m.tournament_show()}</Button>{/if}
  {/snippet}
</Dialog>
{#if leaving}<WithdrawDialog character={leaving} onclose={() => (leaving = undefined)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-1) var(--space-2);
  }
</style>
