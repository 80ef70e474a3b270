import { expect, test } from 'vitest';
import { shadowsScene } from '../../testing/scene';
import { goals, questions, roles, styles } from './terms';

test('S1: a sheet has one of seven styles and roles, a number from 2 to 5, and any goal', () => {
  const t = shadowsScene();
  const sheet = { name: 'Umbra', number: 2, style: 'bitter', role: 'ancient-spirit', goal: 'Open a bakery' };
  const faults = (changes) =>
    t.refusal(t.ann, { type: 'character.create', sheet: { ...sheet, ...changes } })?.fields;
  expect([styles, roles, goals].map((list) => new Set(list).size)).toEqual([7, 7, 7]);
  expect([faults({}), faults({ number: 5 })]).toEqual([undefined, undefined]);
  expect(faults({ number: 1 })).toEqual([{ path: 'sheet.number', code: 'too_small', values: { min: 2 } }]);
  expect(faults({ number: 6, style: 'sleepy', role: 'chef', goal: '' })).toEqual([
    { path: 'sheet.number', code: 'too_big', values: { max: 5 } },
    { path: 'sheet.style', code: 'not_a_choice' },
    { path: 'sheet.role', code: 'not_a_choice' },
    { path: 'sheet.goal', code: 'required' },
  ]);
  expect(t.refusal(t.ann, { type: 'character.edit', characterId: t.a, sheet: { decks: [] } }).fields).toEqual(
    [{ path: 'sheet.decks', code: 'too_few', values: { min: 1 } }],
  );
});

test('S1: a change of outfit is announced, but filling it in is not', () => {
  const t = shadowsScene();
  const characterId = t.create(t.ann, { outfit: '' });
  const wear = (outfit) => t.act({ type: 'character.edit', characterId, sheet: { outfit } }).slice(1);
  expect([wear('A cape'), wear('A cape'), wear('A longer cape')]).toEqual([
    [],
    [],
    [{ type: 'outfit.changed', characterId, outfit: 'A longer cape' }],
  ]);
});

const ours = (...faces) => faces.map((face) => ({ face, text: null }));

test('S8: anyone seated rolls or chooses two subjects, and answers a question before drawing again', () => {
  const t = shadowsScene();
  const events = t.when(t.ann, { type: 'plot.draw' }, 2, 6);
  const plotId = t.lastId;
  expect(events).toEqual([
    { type: 'plot.drawn', plotId, by: t.ann, subjects: ours(2, 6), draw: 0, dice: [2, 6] },
  ]);
  expect(t.code(t.ann, { type: 'plot.draw' })).toBe('plot_unanswered');
  expect(new Set(questions).size).toBe(7);
  t.send(t.ann, { type: 'plot.answer', plotId, question: 'whoHates', text: 'Bram' });
  expect(t.when(t.ann, { type: 'plot.draw', choose: [1, 3] })).toEqual([
    { type: 'plot.drawn', plotId: t.lastId, by: t.ann, subjects: ours(1, 3) },
  ]);
  expect(t.logOf(null).slice(-3, -1)).toMatchObject([
    { plotId },
    { plotId, question: 'whoHates', text: 'Bram' },
  ]);
});

test('S9: the GM edits the two lists of six, and a draw keeps the words that it had', () => {
  const t = shadowsScene();
  const blank = Array(6).fill(null);
  const change = (lists) => ({ type: 'subjects.change', lists });
  expect(t.code(t.gm, change([blank, blank.slice(1)]))).toBe('invalid');
  t.send(t.gm, change([blank, blank.with(3, 'A haunted arcade')]));
  const plotId = t.make(t.bob, { type: 'plot.draw' }, 4, 4);
  t.send(t.gm, change([blank, blank]));
  expect(t.view.plots[plotId].subjects).toEqual([...ours(4), { face: 4, text: 'A haunted arcade' }]);
});

test('S8: a second answer to a question keeps the first', () => {
  const t = shadowsScene();
  const plotId = t.make(t.ann, { type: 'plot.draw' });
  for (const seat of [t.ann, t.bob])
    t.send(seat, { type: 'plot.answer', plotId, question: 'whoHates', text: seat });
  expect(t.view.plots[plotId].answers.whoHates).toEqual({
    by: t.bob,
    text: t.bob,
    earlier: [{ by: t.ann, text: t.ann }],
  });
});
