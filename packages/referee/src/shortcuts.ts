// Drafts are proxies, which cost more than all the rest of a roll. The few events that make up most of a duel
// write only plain fields of one character or of the duel, so their reducers can run on a copy of just that.
import type { Patches } from 'mutative';
import type { TableEvent } from './events';
import type { View } from './view';

export type Reducer = (view: View, event: TableEvent) => void;
export type Reversible = [view: View, inverse: Patches<true>];

/** Adds the patches that lead from `now` back to `was`, and gives `was` itself if they are alike. */
function settle<Part extends object>(was: Part, now: Part, path: string[], inverse: Patches<true>): Part {
  const before = inverse.length;
  for (const key in now) {
    const value = was[key];
    if (value === now[key]) continue;
    inverse.push(
      key in was ? { op: 'replace', path: [...path, key], value } : { op: 'remove', path: [...path, key] },
    );
  }
  return inverse.length === before ? was : now;
}

function onCharacter(view: View, event: TableEvent, id: string, reducer: Reducer): Reversible | null {
  const was = view.characters[id];
  if (!was) return null;
  const now = { ...was };
  const next = { ...view, characters: { ...view.characters } };
  next.characters[id] = now;
  reducer(next, event);
  const inverse: Patches<true> = [];
  return [settle(was, now, ['characters', id], inverse) === was ? view : next, inverse];
}

function onDuel(view: View, event: TableEvent, reducer: Reducer): Reversible | null {
  const was = view.duel;
  if (!was) return null;
  const [boxes, opening] = [{ ...was.boxes }, { ...was.opening }];
  const now = { ...was, boxes, opening };
  const next = { ...view, duel: now };
  reducer(next, event);
  const inverse: Patches<true> = [];
  // The two records are patched key by key, so they stay out of the duel's own comparison.
  now.boxes = was.boxes;
  now.opening = was.opening;
  settle(was, now, ['duel'], inverse);
  now.boxes = settle(was.boxes, boxes, ['duel', 'boxes'], inverse);
  now.opening = settle(was.opening, opening, ['duel', 'opening'], inverse);
  return [inverse.length === 0 ? view : next, inverse];
}

/** What a draft would give, or null where the event needs one. */
export function shortcut(view: View, event: TableEvent, reducer: Reducer): Reversible | null {
  switch (event.type) {
    case 'roll.made':
      return event.purpose === 'cheer' ? null : onCharacter(view, event, event.characterId, reducer);
    case 'roll.settled':
      return event.injury ? null : onCharacter(view, event, event.characterId, reducer);
    case 'armor.changed':
      return onCharacter(view, event, event.characterId, reducer);
    case 'duel.moved':
    case 'opening.rolled':
    case 'opening.settled':
      return onDuel(view, event, reducer);
    default:
      return null;
  }
}
