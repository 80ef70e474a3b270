import { cheerHelps, type Character, type View } from '@plot-armor/referee';

/** D8: whether a pending failure is a cheer that would gain nothing by succeeding. */
export function isIdleCheer(view: View, { id, pending }: Character): boolean {
  return pending?.cheer !== undefined && !cheerHelps(view, id, pending.cheer);
}
