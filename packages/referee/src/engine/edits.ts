import type { Patches } from 'mutative';
import type { EventOf, EventType } from '../events';
import type { View } from '../view';

/** Sets these fields of the object at a path in the view. Where there is no such object, it does nothing. */
export type Edit = [path: readonly string[], fields: object];

/**
 * For the few events that make up most of a duel. A draft is a proxy, which costs more than all the rest of a roll,
 * so these only read the view and say what to set.
 */
export type Editors = { [Type in EventType]?: (view: View, event: EventOf<Type>) => Edit[] };

type Part = Record<string, unknown>;

function edited(part: Part, [path, fields]: Edit, depth: number, inverse: Patches<true>): Part {
  const step = path[depth];
  if (step !== undefined) {
    const was = part[step] as Part | null | undefined;
    const now = was && edited(was, [path, fields], depth + 1, inverse);
    return now === was ? part : { ...part, [step]: now };
  }
  let copy = part;
  for (const [key, value] of Object.entries(fields)) {
    if (part[key] === value) continue;
    inverse.unshift(
      key in part
        ? { op: 'replace', path: [...path, key], value: part[key] }
        : { op: 'remove', path: [...path, key] },
    );
    if (copy === part) copy = { ...part };
    copy[key] = value;
  }
  return copy;
}

/** The view after these edits, which copy only what they change. `inverse` gains the patches that lead back. */
export function applyEdits(view: View, edits: Edit[], inverse: Patches<true>): View {
  let next = view as unknown as Part;
  for (const edit of edits) next = edited(next, edit, 0, inverse);
  return next as unknown as View;
}
