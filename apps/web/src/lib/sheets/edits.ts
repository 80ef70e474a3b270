/** What someone has typed over a value, by dotted path. The rest of the value stays live. */
export type Edits = Record<string, unknown>;

type Tree = Record<string, unknown>;

export function valueAt(value: unknown, path: string): unknown {
  return path.split('.').reduce((inner, key) => (inner as Tree | undefined)?.[key], value);
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** An edit inside a list's row that someone has since removed goes with the row. */
function put(target: unknown, [key = '', ...rest]: string[], value: unknown): unknown {
  if (Array.isArray(target))
    return target.map((row, index) =>
      String(index) !== key ? row : rest.length ? put(row, rest, value) : value,
    );
  return {
    ...(target as Tree),
    [key]: rest.length ? put((target as Tree | undefined)?.[key], rest, value) : value,
  };
}

export function applyEdits<T>(base: T, edits: Edits): T {
  return Object.entries(edits).reduce(
    (value, [path, typed]) => put(value, path.split('.'), typed) as T,
    base,
  );
}

/** Sets one path. A field put back as it was is no longer an edit. */
export function withEdit(base: unknown, edits: Edits, path: string, value: unknown): Edits {
  const others = Object.fromEntries(
    Object.entries(edits).filter(([old]) => !`${old}.`.startsWith(`${path}.`)),
  );
  const unchanged = same(valueAt(applyEdits(base, others), path), value);
  return unchanged ? others : { ...others, [path]: value };
}

/** Only the edited fields, shaped like the value. A list is sent whole, with others' edits to it. */
export function changesOf(base: unknown, edits: Edits): object {
  const edited = applyEdits(base, edits);
  const fields = Object.keys(edits).map((path) => path.replace(/\.\d.*/, ''));
  return applyEdits({}, Object.fromEntries(fields.map((path) => [path, valueAt(edited, path)])));
}

/** The fields of a value that came from none of the sources. */
export function ownFields(value: object, sources: object[]): object {
  return Object.fromEntries(
    Object.entries(value).filter(
      ([key, field]) => !sources.some((source) => same(valueAt(source, key), field)),
    ),
  );
}
