/** Looks up an id that came from outside, which may be spelled like a member of `Object.prototype`. */
export function own<T>(record: Readonly<Record<string, T>>, id: string): T | undefined {
  return Object.hasOwn(record, id) ? record[id] : undefined;
}

/** A record's values, or those to `keep`, oldest first. Key order does not survive storage. */
export function inOrder<T extends { seq: number }>(
  record: Readonly<Record<string, T>>,
  keep?: (value: NoInfer<T>) => boolean,
): T[] {
  const values = Object.values(record);
  return (keep ? values.filter(keep) : values).sort((a, b) => a.seq - b.seq);
}

export function only<T>(
  record: Readonly<Record<string, T>>,
  keep: (value: NoInfer<T>) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => keep(value)));
}

/** `{ key: true }` or nothing: events leave out what is false. */
export function flag<K extends string>(key: K, on: boolean | undefined): { [P in K]?: true } {
  return (on ? { [key]: true } : {}) as { [P in K]?: true };
}

/** `{ key: value }`, or nothing where the value is absent or empty text. */
export function optional<K extends string, V>(key: K, value: V | null | undefined): { [P in K]?: V } {
  return (value === undefined || value === null || value === '' ? {} : { [key]: value }) as { [P in K]?: V };
}

/** The fields of all the members of a union, in one type. */
export type Together<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
