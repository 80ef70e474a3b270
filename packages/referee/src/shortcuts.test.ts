import { create } from 'mutative';
import { expect, test } from 'vitest';
import { advance, emptyState } from './server';
import { reducers } from './engine/evolve';
import { rulesets } from './index';
import { shortcut } from './shortcuts';
import { RandomPlayer, TestTable } from './testing';

function freeze(value) {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const byPath = (patches) => Object.fromEntries(patches.map((patch) => [patch.path.join('/'), patch]));

test('a shortcut gives the view and the patches that a draft gives, and leaves the old view alone', () => {
  const taken = new Set();
  for (const ruleset of rulesets) {
    let state = emptyState;
    for (const entry of structuredClone(new RandomPlayer(new TestTable(ruleset)).play(1500).log)) {
      const { event } = entry;
      const reducer = reducers.get(event.type);
      const view = state.view;
      const quick =
        reducer && shortcut(view, event, () => {}) && shortcut(freeze(structuredClone(view)), event, reducer);
      if (quick) {
        const [next, , inverse] = create(view, (draft) => void reducer(draft, event), {
          enablePatches: true,
        });
        expect(quick[0]).toEqual(next);
        expect(byPath(quick[1])).toEqual(byPath(inverse));
        taken.add(event.type);
      }
      state = advance(state, entry);
    }
  }
  expect([...taken].sort()).toEqual([
    'armor.changed',
    'duel.moved',
    'opening.rolled',
    'opening.settled',
    'roll.made',
    'roll.settled',
  ]);
});
