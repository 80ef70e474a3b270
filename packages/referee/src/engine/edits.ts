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

/** The object at a path, if there is one. */
function partAt(view: View, path: readonly string[]): Part | null | undefined {
  let part = view as unknown as Part | null | undefined;
  for (const step of path) part = part?.[step] as Part | null | undefined;
  return part;
}

/** Makes the edits of one event. It copies only what they change, and each such object once. */
export class Editing {
  /** The patches that lead back. */
  readonly inverse: Patches<true> = [];
  readonly #copies: object[] = [];

  constructor(public view: View) {}

  apply([path, fields]: Edit): void {
    const part = partAt(this.view, path);
    if (!part) return;
    let copy: Part | undefined;
    for (const key in fields) {
      const [was, value] = [part[key], (fields as Part)[key]];
      if (was === value) continue;
      this.inverse.unshift(
        key in part
          ? { op: 'replace', path: [...path, key], value: was }
          : { op: 'remove', path: [...path, key] },
      );
      (copy ??= this.#writable(path))[key] = value;
    }
  }

  /** V8 copies fast where a spread only ever meets a few shapes, so the view and the duel have their own. */
  #writable(path: readonly string[]): Part {
    const copies = this.#copies;
    if (copies.length === 0) copies.push((this.view = { ...this.view }));
    let part = this.view as unknown as Part;
    for (const step of path) {
      const inner = part[step] as Part;
      if (!copies.includes(inner))
        copies.push((part[step] = 'phase' in inner ? { ...inner } : copyOf(inner)));
      part = part[step] as Part;
    }
    return part;
  }
}

function copyOf(part: Part): Part {
  return { ...part };
}
