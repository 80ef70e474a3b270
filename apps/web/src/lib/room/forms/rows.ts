export type Row = Record<string, unknown>;

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const akin = (a: Row, b: Row): boolean => Object.keys(a).some((key) => a[key] && a[key] === b[key]);

/** Rows have no ids. A row's successor is its equal or, failing that, one that keeps a field of it. */
function successors(was: Row[], now: Row[]): (number | undefined)[] {
  const found: (number | undefined)[] = was.map(() => undefined);
  for (const fits of [same, akin])
    for (const [index, old] of was.entries()) {
      const place = now.findIndex((row, at) => !found.includes(at) && fits(old, row));
      if (place >= 0) found[index] ??= place;
    }
  return found;
}

/** Two people's changes to one list. A row that one removed and the other changed stays. */
export function mergeRows(was: Row[], mine: Row[], theirs: Row[]): Row[] {
  if (same(was, theirs)) return mine;
  const [inMine, inTheirs] = [successors(was, mine), successors(was, theirs)];
  const kept = theirs.flatMap((row, place): Row[] => {
    const index = inTheirs.indexOf(place);
    const old = was[index];
    if (!old) return [row];
    const own = mine[inMine[index] ?? -1];
    if (!own) return same(old, row) ? [] : [row];
    const changed = Object.entries(own).filter(([key, field]) => !same(field, old[key]));
    return [{ ...row, ...Object.fromEntries(changed) }];
  });
  const added = mine.filter((row, place) => {
    const index = inMine.indexOf(place);
    return index < 0 || (inTheirs[index] === undefined && !same(was[index], row));
  });
  return [...kept, ...added.filter((row) => !kept.some((other) => same(row, other)))];
}
