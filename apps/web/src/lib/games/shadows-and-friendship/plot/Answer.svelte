<script lang="ts">
  import { m, questionText } from '@plot-armor/messages';
  import { inOrder, questions, type Plot, type Question } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import Columns from '$lib/ui/Columns.svelte';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormChoice from '$lib/room/forms/FormChoice.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Said from './Said.svelte';

  let { plot }: { plot: Plot } = $props();

  const room = getRoom();
  const form = new Form('plot-answer', () => ({ question: questions[0] as Question, text: '', plotId: '' }));
  const { question, text, plotId } = $derived(form.value);
  const astray = $derived(plotId !== '' && plotId !== plot.id);
  const cast = $derived(inOrder(room.view.characters).filter(({ hidden, retired }) => !hidden && !retired));
  const options = $derived(
    questions.map((value) => ({ value, label: `${plot.answers[value] ? '✓ ' : ''}${questionText(value)}` })),
  );

  // An answer belongs to the subjects that were shown when it was begun.
  $effect(() => {
    if (Boolean(text) !== Boolean(plotId)) form.set('plotId', text && plot.id);
  });

  function mention(name: string): void {
    const endsInName = cast.some((other) => text.endsWith(other.name));
    form.set(
      'text',
      endsInName ? m.plot_and({ first: text, second: name }) : `${text.trimEnd()} ${name}`.trimStart(),
    );
  }

  async function answer(): Promise<void> {
    if (await form.submit({ type: 'plot.answer', plotId: plot.id, question, text }))
      form.set('question', questions.find((next) => !plot.answers[next]) ?? questions[0]);
  }
</script>

<FormFrame {form} onsubmit={answer}>
  <Columns>
    <FormChoice {form} path="question" label={m.plot_question()} {options} />
    <div class="stack">
      <FormText {form} path="text" label={m.plot_answer()} placeholder={questionText(question)} rows={2} />
      {#if question.startsWith('who') && cast.length > 0}
        <div class="row" role="group" aria-label={m.plot_cast()}>
          {#each cast as { id, name, portrait, look } (id)}
            <button type="button" class="panel" onclick={() => mention(name)}>
              <Portrait {name} {look} src={room.picture(portrait)} size="1.5rem" />{name}
            </button>
          {/each}
        </div>
      {/if}
      {#if astray}
        <Problem text={m.plot_other_subjects()} />
        <div class="row">
          <Button size="sm" onclick={() => form.set('plotId', plot.id)}>{m.plot_keep_answer()}</Button>
          <Button size="sm" variant="ghost" onclick={() => form.clear()}>{m.plot_drop_answer()}</Button>
        </div>
      {:else}
        <Button type="submit" variant="primary" busy={form.busy}>{m.plot_add_answer()}</Button>
      {/if}
    </div>
  </Columns>
</FormFrame>
{#each questions as asked (asked)}
  {const said = $derived(plot.answers[asked])}
  {#each said ? [...(said.earlier ?? []), said] : [] as { by, text }, index (index)}
    <Said question={asked} {by} {text} />
  {/each}
{/each}

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    background: var(--raised);
    font-size: var(--text-sm);

    &:hover {
      border-color: var(--accent);
    }
  }
</style>
