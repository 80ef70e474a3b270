<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { games } from '$lib/games/registry';
</script>

<footer class="panel stack muted small">
  <h2 class="eyebrow">{m.home_credits()}</h2>
  {#each Object.entries(games) as [ruleset, { credit, licence }] (ruleset)}
    <p>
      {credit()}
      {#if licence}<a href={licence.url} rel="noreferrer">{licence.name}</a>{/if}
    </p>
  {/each}
  <p>
    {m.emblems_credit()}
    <a href="https://game-icons.net/" rel="noreferrer">game-icons.net</a> ·
    <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">CC BY 3.0</a>
  </p>
  <p>{m.home_credit_art()}</p>
</footer>

<style>
  footer {
    --gap: var(--space-1);
    margin-bottom: var(--space-4);
    padding: var(--space-4);
  }
</style>
