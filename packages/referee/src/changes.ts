// A client cannot fold an undo, as only the server keeps the steps that lead back. It is told what changed instead.
import { Edit, type Key } from './engine/edit';
import { own } from './engine/records';
import type { View } from './view';

/** What a key of the part at a path now holds. Without a value, the key is gone. */
export type Change = [path: Key[], key: Key, value?: unknown];

type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function changesIn(path: Key[], before: Fields, after: Fields): Change[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key): Change[] => {
    const [was, now] = [own(before, key), own(after, key)];
    if (was === now) return [];
    if (isRecord(was) && isRecord(now)) return changesIn([...path, key], was, now);
    return [now === undefined ? [path, key] : [path, key, now]];
  });
}

/** Two views of one room share all that was not edited, so only the rest is looked into. A list changes whole. */
export function changesBetween(before: View, after: View): Change[] {
  return changesIn([], { ...before }, { ...after });
}

export function withChanges(view: View, changes: Change[]): View {
  const edit = Edit.of(view);
  for (const [path, key, value] of changes) edit.atPath(path).put(key, value);
  return edit.view;
}
