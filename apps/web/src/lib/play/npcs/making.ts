import {
  emptyView,
  evolve,
  limits,
  type Character,
  type Sheet,
  type Suggestion,
  type TableEvent,
} from '@plot-armor/referee';
import type { Creation, SheetParts } from '$lib/room/game';

const TRIES = 100;

/** A rival whose name and look nobody has yet, as far as the game's lists allow. */
export function freshRival(
  surprise: NonNullable<SheetParts['surprise']>,
  tags: SheetParts['tags'],
  others: Sheet[],
): Creation {
  const likeness = ({ sheet }: Creation): number =>
    others.filter(({ name }) => name === sheet.name).length * others.length +
    others.filter((other) => String(tags(other)) === String(tags(sheet))).length;
  return Array.from({ length: TRIES }, () => surprise({ npc: true })).reduce((best, next) =>
    likeness(next) < likeness(best) ? next : best,
  );
}

/** "Guard" gives "Guard 2", and that gives "Guard 3". */
export function copyName(name: string, taken: string[]): string {
  const stem = [...name.replace(/ \d{1,3}$/, '')].slice(0, limits.name - 4).join('');
  let number = 2;
  while (taken.includes(`${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}

/** What was written, with the plain sheet's words wherever it is blank. */
export function filledFrom<Value>(plain: Value, written: unknown): Value {
  if (plain?.constructor !== Object) return (written === '' ? plain : (written ?? plain)) as Value;
  const fields = written as Record<string, unknown> | undefined;
  const filled = Object.entries(plain).map(([key, value]) => [key, filledFrom(value, fields?.[key])]);
  return { ...fields, ...Object.fromEntries(filled) } as Value;
}

/** The character that a suggestion would become. */
export function previewOf({ id, seq, sheet, portrait }: Suggestion): Character {
  const made = { type: 'character.created', seq, at: 0, characterId: id, seatId: null, sheet, portrait };
  return evolve(emptyView, made as TableEvent).characters[id]!;
}
