<script lang="ts">
  import { outcomeText } from '@plot-armor/messages';

  const tones = ['danger', 'text', 'success', 'gold'];
</script>

<dl>
  {#each tones as tone, successes (tone)}
    <div style:--tone="var(--{tone})">
      <dt class="display">{successes}</dt>
      <dd>{outcomeText(successes)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: var(--space-2);
    line-height: 1.3;
  }

  div {
    padding: var(--space-3);
    border-bottom: 3px solid var(--tone);
    background: var(--sunken);
  }

  dt {
    color: var(--tone);
    font-size: 2.5rem;
  }
</style>
