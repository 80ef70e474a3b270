import { inOrder, questions } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { buttonsOf, fieldOf, type } from '$testing/controls';
import { press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import Prompter from './Prompter.svelte';

async function answered(...texts) {
  const table = new CastTable('shadows-and-friendship');
  const plotId = table.make(table.ann, { type: 'plot.draw', choose: [1, 1] });
  for (const text of texts)
    table.send(table.ann, { type: 'plot.answer', plotId, question: questions[0], text });
  const page = await TestPage.open(table, table.bob);
  return { table, page, prompter: page.show(Prompter) };
}

test('S8: a second answer to a question stands beside the first', async () => {
  const { prompter } = await answered('The butler', 'His twin');
  expect(prompter.textContent).toMatch(/The butler.*His twin/s);
});

test('S8: an answer being typed is not filed under new subjects unasked', async () => {
  const { table, page, prompter } = await answered('The butler');
  type(prompter, 'text', 'The moon');
  table.send(table.ann, { type: 'plot.draw', choose: [2, 2] });
  page.catchUp();
  expect(buttonsOf(prompter, 'Write it')).toHaveLength(0);
  expect(fieldOf(prompter, 'text').value).toBe('The moon');
  await press('Keep it for these subjects', prompter);
  prompter.querySelector('form').dispatchEvent(new Event('submit'));
  expect(inOrder(table.view.plots)[0].answers[questions[0]].text).toBe('The moon');
});

test('S8: another player’s draw does not replace the subjects that I am choosing', async () => {
  const table = new CastTable('shadows-and-friendship');
  const page = await TestPage.open(table, table.bob);
  const prompter = page.show(Prompter);
  prompter.querySelectorAll('input')[3].dispatchEvent(new Event('change', { bubbles: true }));
  table.send(table.ann, { type: 'plot.draw' }, 6, 6);
  page.catchUp();
  expect(buttonsOf(prompter, 'See Ann')).toHaveLength(1);
  await press('Use these', prompter);
  expect(inOrder(table.view.plots)[1].subjects.map(({ face }) => face)).toEqual([4, 1]);
});
