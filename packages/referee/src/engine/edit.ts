// A reducer names the part of the view that it changes. A library of drafts would hide that, but it weighs 5 to 8 kB in
// every page, and its proxies cost the server more than all the rest of a roll.
import type { View } from '../view';

export type Key = string | number;

/** What a key of the part at a path held before an edit. Without `was`, the key was not there. */
export type Patch = [path: Key[], key: Key, was?: unknown];

type Fields = Record<Key, unknown>;
type At<Part, Step extends keyof Part> = NonNullable<Part[Step]>;

/** What the edits of one view share. */
interface Editing {
  view: View;
  patches: Patch[];
  /** The parts that were made for this view, and so may be written to. */
  copies: object[];
}

/**
 * Changes one part of a view, leaving the old view as it was. Only what changes is copied. Where the part is missing,
 * nothing happens: a replay, or a view about to be replaced, lacks some things.
 */
export class Edit<Part = View> {
  private constructor(
    private readonly editing: Editing,
    private readonly path: Key[],
  ) {}

  static of(view: View): Edit {
    return new Edit({ view, patches: [], copies: [] }, []);
  }

  /** The whole view, with the edits so far. */
  get view(): View {
    return this.editing.view;
  }

  /** This part, with the edits so far. */
  get value(): Part | undefined {
    let part: unknown = this.editing.view;
    for (const step of this.path) part = (part as Fields | null | undefined)?.[step];
    return (part ?? undefined) as Part | undefined;
  }

  /** The patches that lead back, newest first. */
  get inverse(): Patch[] {
    return [...this.editing.patches].reverse();
  }

  at<A extends keyof Part>(a: A): Edit<At<Part, A>>;
  at<A extends keyof Part, B extends keyof At<Part, A>>(a: A, b: B): Edit<At<At<Part, A>, B>>;
  at(...steps: Key[]): Edit<unknown> {
    return this.atPath(steps);
  }

  /** As `at`, for a path that is only known at run time. */
  atPath<Found = Fields>(steps: Key[]): Edit<Found> {
    return new Edit(this.editing, this.path.length > 0 ? [...this.path, ...steps] : steps);
  }

  put<Field extends keyof Part & Key>(key: Field, value: Part[Field]): void {
    this.write(key, value);
  }

  set(fields: Partial<Part>): void {
    for (const key in fields) this.write(key, fields[key]);
  }

  remove(this: Edit<Record<string, unknown>>, key: Key): void {
    this.write(key, undefined);
  }

  /** Undoing a push only shortens the list, and so keeps later changes to its other items. */
  push<Item>(this: Edit<Item[]>, ...items: Item[]): void {
    const list = this.value;
    if (!list || items.length === 0) return;
    this.editing.patches.push([this.path, 'length', list.length]);
    (this.writable() as unknown as Item[]).push(...items);
  }

  private write(key: Key, value: unknown): void {
    const part = this.value as Fields | undefined;
    const was = part?.[key];
    if (!part || was === value) return;
    this.editing.patches.push(was === undefined ? [this.path, key] : [this.path, key, was]);
    const copy = this.editing.copies.includes(part) ? part : this.writable();
    if (value === undefined) delete copy[key];
    else copy[key] = value;
  }

  private writable(): Fields {
    const { editing } = this;
    const { copies } = editing;
    if (copies.length === 0) copies.push((editing.view = { ...editing.view }));
    let part = editing.view as unknown as Fields;
    for (const step of this.path) {
      const inner = part[step] as object;
      if (!copies.includes(inner))
        copies.push((part[step] = Array.isArray(inner) ? [...(inner as unknown[])] : { ...inner }));
      part = part[step] as Fields;
    }
    return part;
  }
}
