import { expect, test } from 'vitest';
import { applyEdits, changesOf, withEdit } from './edits';

const base = { name: 'Ann', skills: { a: 'x', b: 'y' }, decks: [{ name: 'Owls', playstyle: 'Slow' }] };

test("what is typed lies over another's edit without undoing it, and only it is sent", () => {
  const edits = withEdit(base, {}, 'skills.a', 'mine');
  const theirs = { ...base, name: 'Anne', skills: { a: 'x', b: 'theirs' } };
  expect(applyEdits(theirs, edits)).toEqual({ ...theirs, skills: { a: 'mine', b: 'theirs' } });
  expect(changesOf(theirs, edits)).toEqual({ skills: { a: 'mine' } });
});

test('a field put back as it was is not sent', () => {
  expect(withEdit(base, withEdit(base, {}, 'name', 'Bea'), 'name', 'Ann')).toEqual({});
});

test("a list is sent whole, with another's edit to the same row", () => {
  const edits = withEdit(base, {}, 'decks.0.name', 'Crows');
  const theirs = { ...base, decks: [{ name: 'Owls', playstyle: 'Fast' }] };
  expect(changesOf(theirs, edits)).toEqual({ decks: [{ name: 'Crows', playstyle: 'Fast' }] });
});

test('replacing a list drops the edits inside it, and later ones apply to the new list', () => {
  let edits = withEdit(base, {}, 'decks.0.name', 'Crows');
  edits = withEdit(base, edits, 'decks', [{ name: 'Bats', playstyle: '' }]);
  expect(applyEdits(base, edits).decks).toEqual([{ name: 'Bats', playstyle: '' }]);
  edits = withEdit(base, edits, 'decks.0.name', 'Owls');
  expect(applyEdits(base, edits).decks).toEqual([{ name: 'Owls', playstyle: '' }]);
});

const deck = (name, playstyle = `Like ${name}`) => ({ name, playstyle });
const [birds, fish, bugs, cats] = ['Birds', 'Fish', 'Bugs', 'Cats'].map((name) => deck(name));
const [fastBirds, slyFish] = [deck('Birds', 'Fast'), deck('Fish', 'Sly')];

test.each([
  [
    'adds a row, they change one',
    'decks',
    [birds, fish, bugs, cats],
    [fastBirds, fish, bugs],
    [fastBirds, fish, bugs, cats],
  ],
  ['changes a row, they remove an earlier one', 'decks.1.playstyle', 'Sly', [fish, bugs], [slyFish, bugs]],
  ['changes a row that they remove', 'decks.1.playstyle', 'Sly', [birds, bugs], [birds, bugs, slyFish]],
  ['adds a row that is then saved', 'decks', [birds, cats], [birds, cats], [birds, cats]],
  ['removes a row, they add one', 'decks', [birds, bugs], [birds, fish, bugs, cats], [birds, bugs, cats]],
  ['removes a row that they change', 'decks', [fish, bugs], [fastBirds, fish, bugs], [fastBirds, fish, bugs]],
])('one editor %s, and both edits are kept', (_, path, value, theirs, merged) => {
  const edits = withEdit({ decks: [birds, fish, bugs] }, {}, path, value);
  expect(changesOf({ decks: theirs }, edits)).toEqual({ decks: merged });
});
