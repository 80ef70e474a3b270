<!-- @component One match of a bracket. It leads to its duel while that runs, and to its replay afterwards. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import { m } from '@plot-armor/messages';
  import { duelById, type Match, type View } from '@plot-armor/referee';
  import type { Viewer } from './viewer';
  import { matchText } from './words';

  let { view, match, viewer }: { view: View; match: Match; viewer?: Viewer } = $props();

  const text = $derived(matchText(view, match));
  const live = $derived(match.duel && !match.over ? duelById(view, match.duel.id) : undefined);
  const replay = $derived(match.over && match.duel ? viewer?.replay?.(match.duel.seq) : undefined);
</script>

<div class={['match', { live, over: match.over }]} title={text}>
  {#each match.sides as id, side (side)}
    {const won = $derived(id !== null && id === match.winner)}
    <p class={{ won, own: id && viewer?.own?.includes(id) }} aria-hidden="true">
      <bdi class="truncate">{id ? view.characters[id]?.name : match.over ? m.tournament_bye() : ''}</bdi>
      {#if live && id}
        <b>{live.boxes[id]}</b>
      {:else if won}
        <Check size="0.9em" strokeWidth={3} />
      {:else if replay}
        <Play size="0.8em" />
      {/if}
    </p>
  {/each}
  {#if replay}
    <a href={replay} aria-label={m.tournament_replay({ match: text })}></a>
  {:else if live && viewer?.watch}
    <button aria-label={m.tournament_watch({ match: text })} onclick={() => viewer.watch?.(live.id)}></button>
  {:else}
    <span class="sr-only">{text}</span>
  {/if}
</div>

<style>
  .match {
    position: relative;
    border: 1px solid var(--line-strong);
    border-radius: 3px;
    background: var(--panel);
    font: 700 1em / 1.25 var(--font-display);
  }

  .over {
    border-color: var(--line);
    color: var(--muted);
  }

  .live {
    border-color: var(--challenger);
    background: var(--raised);
    box-shadow: 0 0 0.7em -0.15em var(--challenger);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.15em;
    height: 1.25em;
    padding: 0 0.25em 0 0.35em;
  }

  p + p {
    box-shadow: 0 -1px 0 var(--line);
  }

  .won {
    color: var(--gold);
  }

  .own bdi {
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }

  b {
    color: var(--challenger);
  }

  p + p b {
    color: var(--defender);
  }

  a,
  button {
    position: absolute;
    inset: -1px;
    border: 1px solid transparent;
    border-radius: inherit;
    background: none;
  }

  a:hover,
  button:hover {
    border-color: var(--text);
  }
</style>
