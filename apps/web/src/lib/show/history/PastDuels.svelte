<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { logLineOf, m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import {
    finishedDuels,
    finishedTournaments,
    recordsOf,
    type EventOf,
    type TableEvent,
  } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import { getGame } from '$lib/room/game';
  import { duelName } from '$lib/room/duel-name';
  import { sideName } from '$lib/room/sides';
  import { watchKeyOf } from '$lib/room/watch-key';
  import ReplayRow from './ReplayRow.svelte';

  let { log }: { log: TableEvent[] } = $props();

  const room = getRoom();
  const game = getGame();
  const duels = $derived(finishedDuels(log).toReversed());
  const tournaments = $derived(finishedTournaments(log).toReversed());
  const nameOf = (id: string): string => room.view.characters[id]?.name ?? '';

  function result(duel: EventOf<'duel.ended'>): string {
    const { winner, turns } = duel;
    if (!winner) return m.show_duel_off();
    return (turns > 0 ? m.show_duel_won : m.show_duel_won_early)({
      name: sideName(room.view, duel, winner),
      turns,
    });
  }
</script>

{#if tournaments.length > 0}
  <ul class="plain-list" aria-label={m.history_champions()}>
    {#each tournaments as ended (ended.seq)}
      <li><Trophy size={18} />{logLineOf(game.log, ended, room.view)?.text}</li>
    {/each}
  </ul>
{/if}

{#if duels.length === 0}
  <p class="muted">{m.show_duels_none()}</p>
{:else}
  <table aria-label={m.show_records()}>
    <thead class="eyebrow">
      <tr>
        <th scope="col">{m.show_record_who()}</th>
        <th scope="col">{m.show_record_wins()}</th>
        <th scope="col">{m.show_record_losses()}</th>
        <th scope="col">{m.show_record_off()}</th>
      </tr>
    </thead>
    <tbody>
      {#each recordsOf(log) as { characterId, wins, losses, calledOff } (characterId)}
        {const name = $derived(nameOf(characterId))}
        <tr>
          <th scope="row">
            <span>
              <Portrait
                {name}
                look={room.view.characters[characterId]?.look}
                src={room.picture(room.view.characters[characterId]?.portrait)}
                size="2rem"
              />{name}
            </span>
          </th>
          <td class="display wins">{wins}</td>
          <td class="display">{losses}</td>
          <td class="display muted">{calledOff}</td>
        </tr>
      {/each}
    </tbody>
  </table>

  <ol class="plain-list stack">
    {#each duels as duel (duel.seq)}
      <ReplayRow
        title={duelName(room.view, duel)}
        note={result(duel)}
        at={duel.at}
        href={links.replay('', room.id, duel.startedAt, watchKeyOf(room))}
      />
    {/each}
  </ol>
{/if}

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
    text-align: center;
  }

  thead th {
    white-space: nowrap;
  }

  th:first-child {
    width: 100%;
    padding-left: 0;
    text-align: start;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th span {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 600;
  }

  .display {
    font-size: var(--text-lg);
  }

  .wins {
    color: var(--gold);
  }

  ol {
    --gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-2);
    color: var(--gold);
    font-weight: 600;
  }
</style>
