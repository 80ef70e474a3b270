import { expect, test } from 'vitest';
import { Edit } from './edit';

const sample = () => ({ a: { list: [{ n: 1 }], n: 1, none: null }, b: { n: 2 } });

function undone(view, patches) {
  const edit = Edit.of(view);
  for (const [path, key, was] of JSON.parse(JSON.stringify(patches))) edit.atPath(path).put(key, was);
  return edit.view;
}

test('an edit copies the way to what it changes, and shares the rest', () => {
  const before = sample();
  const edit = Edit.of(before);
  edit.at('a').set({ n: 3 });
  expect(edit.view).toEqual({ ...sample(), a: { ...sample().a, n: 3 } });
  expect(before).toEqual(sample());
  expect(edit.view.b).toBe(before.b);
  expect(edit.view.a.list).toBe(before.a.list);
});

test.each([
  ['the same value', (edit) => edit.at('a').set({ n: 1 })],
  ['a missing part', (edit) => edit.at('c', 'd').put('n', 1)],
  ['a part that is null', (edit) => edit.at('a', 'none').put('n', 1)],
  ['a missing key', (edit) => edit.at('a').remove('m')],
  ['a missing list', (edit) => edit.at('b', 'list').push(1)],
])('%s changes nothing', (_, change) => {
  const before = sample();
  const edit = Edit.of(before);
  change(edit);
  expect(edit.view).toBe(before);
  expect(edit.inverse).toEqual([]);
});

test('a value that was put in is not written to by a later edit', () => {
  const edit = Edit.of(sample());
  const given = { n: 1 };
  edit.put('b', given);
  edit.at('b').put('n', 2);
  expect([given.n, edit.view.b.n]).toEqual([1, 2]);
});

test('the patches of several edits of one place lead back, also after storage', () => {
  const edit = Edit.of(sample());
  edit.at('a', 'list').push({ n: 2 });
  edit.at('a', 'list').at(1).put('n', 3);
  edit.at('a').set({ none: 1, added: 1 });
  edit.at('a').remove('n');
  edit.put('b', { n: 5 });
  edit.at('b').put('n', 6);
  expect(edit.view).toEqual({ a: { list: [{ n: 1 }, { n: 3 }], none: 1, added: 1 }, b: { n: 6 } });
  expect(undone(edit.view, edit.inverse)).toStrictEqual(sample());
});

test('undoing a push keeps a later change to an earlier item', () => {
  const push = Edit.of(sample());
  push.at('a', 'list').push({ n: 2 });
  const later = Edit.of(push.view);
  later.at('a', 'list').at(0).put('n', 9);
  expect(undone(later.view, push.inverse).a.list).toEqual([{ n: 9 }]);
});
