<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { getLocale, m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { finishedDuels, recordsOf, type EventOf, type PlainEvent } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import { watchKeyOf } from '$lib/room/watch-key';

  let { log }: { log: PlainEvent[] } = $props();

  const room = getRoom();
  const duels = $derived(finishedDuels(log).toReversed());
  const nameOf = (id: string): string => room.view.characters[id]?.name ?? '';

  function result({ winner, turns }: EventOf<'duel.ended'>): string {
    if (!winner) return m.show_duel_off();
    return (turns > 0 ? m.show_duel_won : m.show_duel_won_early)({ name: nameOf(winner), turns });
  }
</script>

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
      {const title = $derived(
        m.show_versus({ challenger: nameOf(duel.duelists[0]), defender: nameOf(duel.duelists[1]) }),
      )}
      <li>
        <div>
          <p class="display">{title}</p>
          <p class="muted small">
            {result(duel)} · {new Date(duel.at).toLocaleDateString(getLocale(), { dateStyle: 'medium' })}
          </p>
        </div>
        <a
          class="button sm"
          aria-label={m.show_replay_of({ duel: title })}
          href={links.replay('', room.id, duel.startedAt, watchKeyOf(room))}
        >
          <Play size={14} />{m.show_replay()}
        </a>
      </li>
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
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--gold);
    background: var(--sunken);
  }
</style>
