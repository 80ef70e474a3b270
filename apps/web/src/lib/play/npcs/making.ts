import {
  emptyView,
  evolve,
  limits,
  nameKey,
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
    others.filter(({ name }) => nameKey(name) === nameKey(sheet.name)).length * others.length +
    others.filter((other) => String(tags(other)) === String(tags(sheet))).length;
  return Array.from({ length: TRIES }, () => surprise({ npc: true })).reduce((best, next) =>
    likeness(next) < likeness(best) ? next : best,
  );
}

/** "Guard" gives "Guard 2", and that gives "Guard 3". "Android 18" has a number of its own, and gives "Android 18 (2)". */
export function copyName(name: string, names: string[]): string {
  const taken = new Set(names.map(nameKey));
  const numbered = (stem: string, number: number): string => {
    const short = [...stem].slice(0, limits.name - 6).join('');
    if (number === 1) return stem;
    return /\p{Nd}$/u.test(short) ? `${short} (${number})` : `${short} ${number}`;
  };
  const [, before, last] = /^(.+) \(?(\d{1,3})\)?$/.exec(name) ?? [];
  const isCopy =
    before && taken.has(nameKey(before)) && taken.has(nameKey(numbered(before, Number(last) - 1)));
  const stem = isCopy ? before : name;
  let number = 2;
  while (taken.has(nameKey(numbered(stem, number)))) number += 1;
  return numbered(stem, number);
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
