import { mergeRows, same, type Row } from './rows';

/** What someone has typed over a value, by dotted path. The rest of the value stays live. */
export type Edits = Record<string, unknown>;

type Tree = Record<string, unknown>;

export function valueAt(value: unknown, path: string): unknown {
  return path.split('.').reduce((inner, key) => (inner as Tree | undefined)?.[key], value);
}

/** A list of rows as it was edited, with the list that it was edited from. */
interface RowsEdit {
  wasRows: Row[];
  rows: Row[];
}

const isRows = (value: unknown): value is Row[] =>
  Array.isArray(value) && value.every((row) => row?.constructor === Object);
const isRowsEdit = (typed: unknown): typed is RowsEdit => isRows((typed as RowsEdit | null)?.wasRows);
const listOf = (path: string): string => path.replace(/\.\d.*/, '');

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
  return Object.entries(edits).reduce((value, [path, typed]) => {
    const next = isRowsEdit(typed)
      ? mergeRows(typed.wasRows, typed.rows, valueAt(value, path) as Row[])
      : typed;
    return put(value, path.split('.'), next) as T;
  }, base);
}

/** Sets one path. A field put back as it was is no longer an edit. */
export function withEdit(base: unknown, edits: Edits, path: string, value: unknown): Edits {
  const rows = valueAt(put(applyEdits(base, edits), path.split('.'), value), listOf(path));
  const [field, now] = isRows(rows) ? [listOf(path), rows] : [path, value];
  const others = Object.fromEntries(
    Object.entries(edits).filter(([old]) => !`${old}.`.startsWith(`${field}.`)),
  );
  const was = valueAt(applyEdits(base, others), field);
  if (same(was, now)) return others;
  return { ...others, [field]: isRows(was) && isRows(now) ? { wasRows: was, rows: now } : now };
}

/** Only the edited fields, shaped like the value. A list is sent whole, with others' edits to it. */
export function changesOf(base: unknown, edits: Edits): object {
  const edited = applyEdits(base, edits);
  const fields = Object.keys(edits).map(listOf);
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
