<!-- @component A round robin's table. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { standingsOf, type Tournament, type View } from '@plot-armor/referee';
  import type { Viewer } from './viewer';

  let { view, tournament, viewer }: { view: View; tournament: Tournament; viewer?: Viewer } = $props();
</script>

<table aria-label={m.tournament_standings()}>
  <thead>
    <tr>
      <th scope="col">{m.tournament_place()}</th>
      <th scope="col" class="name">{m.tournament_entrant()}</th>
      <th scope="col">{m.tournament_wins()}</th>
      <th scope="col">{m.tournament_losses()}</th>
    </tr>
  </thead>
  <tbody>
    {#each standingsOf(tournament) as { characterId, place, wins, losses } (characterId)}
      <tr class={{ leading: place === 1 && wins > 0 }}>
        <td>{place}</td>
        <th scope="row" class="name truncate">
          {#if tournament.withdrawn.includes(characterId)}<span class="badge">
              {m.tournament_withdrawn()}
            </span>{/if}
          <bdi class={{ own: viewer?.own?.includes(characterId) }}>{view.characters[characterId]?.name}</bdi>
        </th>
        <td>{wins}</td>
        <td>{losses}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    flex: 2 1 15em;
    border-collapse: collapse;
    background: var(--panel);
    font: 700 1.2em / 1.2 var(--font-display);
    text-align: center;
    white-space: nowrap;
  }

  thead {
    color: var(--muted);
    font-size: max(0.75rem, 0.7em);
    text-transform: uppercase;
  }

  tr {
    border: 1px solid var(--line);
  }

  th,
  td {
    padding: 0.25em 0.6em;
  }

  .name {
    width: 100%;
    max-width: 0;
    text-align: start;
  }

  .leading {
    color: var(--gold);
  }

  .own {
    text-decoration: underline;
  }
</style>
