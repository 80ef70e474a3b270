<script lang="ts">
  import { caveatText, episodeName, findingText, m, seatName, verdictName } from '@plot-armor/messages';
  import { rulesOf, type CheckedSeries, type View } from '@plot-armor/referee';
  import Die from '$lib/ui/art/Die.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  let { series, view }: { series: CheckedSeries; view: View } = $props();

  const tones = {
    checked: 'var(--success)',
    failed: 'var(--danger)',
    open: 'var(--muted)',
    stranded: 'var(--muted)',
  };
  const { verdict, rolls, findings, commitment, published } = $derived(series);
  const caveat = $derived(caveatText(series));
  const sides = $derived(rulesOf(view).sides as 6 | 10);
  let open = $state(false);
</script>

<li class="stack" style:--tone={tones[verdict]}>
  <div class="row">
    <h3>{episodeName(view.room.ruleset, series)}</h3>
    <span class="muted small">{m.show_dice_rolls({ count: rolls.length })}</span>
    <span class="badge">{verdictName(verdict)}</span>
  </div>
  {#if caveat}<p class="muted small">{caveat}</p>{/if}
  {#each findings as finding, index (index)}<Problem text={findingText(finding)} />{/each}
  <details class="small" bind:open>
    <summary>{m.show_dice_details()}</summary>
    {#if open}
      <dl>
        <dt class="muted">{m.show_dice_commitment()}</dt>
        <dd><code>{commitment}</code></dd>
        {#if published}
          <dt class="muted">{m.show_dice_secret()}</dt>
          <dd><code>{published.secret}</code></dd>
        {/if}
      </dl>
      <ol class="plain-list">
        {#each rolls as roll (roll.seq)}
          <li class="row">
            <span class="muted">{m.show_dice_roll({ number: roll.draw + 1 })}</span>
            {#each roll.dice as face, index (index)}<Die {sides} {face} size="1.5rem" />{/each}
            {'characterId' in roll ? view.characters[roll.characterId]?.name : seatName(view, roll.by)}
          </li>
        {/each}
      </ol>
    {/if}
  </details>
</li>

<style>
  .stack {
    --gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--tone);
    background: var(--sunken);
  }

  h3 {
    flex: 1 0 auto;
  }

  code {
    font-size: var(--text-xs);
  }

  summary,
  dl,
  ol li {
    padding-block: var(--space-1);
  }
</style>
