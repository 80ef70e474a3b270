/** Sets fields of a draft that may be missing: a replay, or a view about to be replaced, lacks some things. */
export function patch<T extends object>(target: T | null | undefined, fields: Partial<T>): void {
  if (target) Object.assign(target, fields);
}
