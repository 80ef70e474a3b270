<!-- @component Every prompt that this table has drawn, with its answers, newest first. -->
<script lang="ts">
  import { getLocale, m, seatName, subjectText } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { History } from '$lib/room/history.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Said from './Said.svelte';

  const room = getRoom();
  const history = new History(['plot.drawn', 'plot.answered']);
  const draws = $derived(history.events.filter((event) => event.type === 'plot.drawn').reverse());
  const answers = $derived(history.events.filter((event) => event.type === 'plot.answered'));
  const day = $derived(new Intl.DateTimeFormat(getLocale(), { dateStyle: 'medium' }));
</script>

<div class="stack" aria-busy={history.busy}>
  <Problem text={history.error} />
  {#each draws as { seq, at, plotId, by, subjects, dice, forScene } (seq)}
    {const credit = $derived({ name: seatName(room.view, by), day: day.format(at) })}
    <article class="panel stack">
      <header>
        <h3>{subjectText(0, subjects[0])} + {subjectText(1, subjects[1])}</h3>
        <p class="muted small">{dice ? m.plot_rolled_by(credit) : m.plot_chosen_by(credit)}</p>
      </header>
      {#each answers.filter((answer) => answer.plotId === plotId) as answer (answer.seq)}
        <Said question={answer.question} text={answer.text} by={answer.by} />
      {:else}
        <p class="muted">{forScene ? m.plot_for_scene() : m.plot_unanswered()}</p>
      {/each}
    </article>
  {:else}
    {#if !history.busy && !history.error}<p class="muted">{m.plot_journal_empty()}</p>{/if}
  {/each}
</div>

<style>
  article {
    gap: var(--space-2);
    padding: var(--space-3);
    background: var(--raised);
  }

  h3 {
    font-size: var(--text-lg);
  }
</style>
