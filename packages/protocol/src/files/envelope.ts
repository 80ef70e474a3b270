import { type Fault, namesPicture } from '@plot-armor/referee';
import { check, fields } from '@plot-armor/referee/server';
import { z } from 'zod';
import { type FileFault, reject } from './faults';

// What room, character and adventure files have in common.

export const ROOM_FORMAT = 'plot-armor-room';
export const CHARACTER_FORMAT = 'plot-armor-character';
export const ADVENTURE_FORMAT = 'plot-armor-adventure';

export const packedPicture = z.strictObject({
  id: fields.picture,
  data: z
    .string()
    .regex(/^[A-Za-z0-9+/]*={0,2}$/)
    .describe('A WebP, PNG, JPEG or GIF file in base64, or a track if the id begins with music-'),
});
export type PackedPicture = z.infer<typeof packedPicture>;

/** Parses a part of a file, or refuses the file at the first field that is wrong. */
export function parsed<Value>(schema: z.ZodType<Value>, value: unknown, path = ''): Value {
  const checked = check(schema, value);
  if (checked.ok) return checked.value;
  return reject(invalidAt(path, checked.faults[0]!, value));
}

/** A fault of the `part` at `path`, as one of the whole file. */
export function invalidAt(path: string, fault: Fault, part?: unknown): FileFault & { code: 'file_invalid' } {
  const found = fault.path
    .split('.')
    .reduce((outer, key) => (outer as Record<string, unknown> | undefined)?.[key], part);
  const isQuoted =
    ['not_a_choice', 'wrong_type'].includes(fault.code) &&
    typeof found === 'string' &&
    /^(\d{1,9}|true|false|null)$/.test(found);
  const where = [path, fault.path].filter(Boolean).join('.');
  return { code: 'file_invalid', where, fault, ...(isQuoted && { quoted: found }) };
}

/** People leave a field empty where they mean to leave it out. */
export function withoutEmptyFields<Part>(part: Part): Part {
  if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
  const isEmpty = (value: unknown): boolean => value === null || (typeof value === 'string' && !value.trim());
  return Object.fromEntries(Object.entries(part).filter(([, value]) => !isEmpty(value))) as Part;
}

export function mustBeFormat(found: unknown, wanted: string): void {
  if (found === wanted) return;
  if (found === ROOM_FORMAT) reject({ code: 'file_is_room' });
  if (found === ADVENTURE_FORMAT) reject({ code: 'file_is_adventure' });
  reject({ code: found === CHARACTER_FORMAT ? 'file_is_character' : 'file_foreign' });
}

export function mustNotBeNewer(version: unknown, most: number): void {
  if (typeof version === 'number' && version > most) reject({ code: 'file_newer', version, most });
}

/** Adds the id of every picture that a value names, at any depth. */
export function collectPictures(value: unknown, ids: Set<string>): Set<string> {
  if (typeof value !== 'object' || value === null) return ids;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner !== 'string') collectPictures(inner, ids);
    else if (namesPicture(key)) ids.add(inner);
  }
  return ids;
}

/** A copy of a value, with another id for every picture that it names. */
export function replacePictures<Value>(
  value: Value,
  replace: (id: string, where: string) => string | null,
  path = '',
): Value {
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]: [string, unknown]) => [
    key,
    typeof inner === 'string' && namesPicture(key)
      ? replace(inner, path + key)
      : replacePictures(inner, replace, `${path}${key}.`),
  ]);
  return Array.isArray(value) ? (entries.map(([, inner]) => inner) as Value) : Object.fromEntries(entries);
}

/** Names each place where a file's `parts` use a picture that is not among its `pictures`. */
export function unpackedPictures(parts: object, pictures: unknown[]): FileFault[] {
  const packed = new Set(pictures.map((each) => (each as Partial<PackedPicture> | null)?.id));
  const faults: FileFault[] = [];
  replacePictures(parts, (id, where) => {
    if (!packed.has(id)) faults.push({ code: 'file_unknown_id', where });
    return id;
  });
  return faults;
}

/** A copy with the pictures that `newId` knows. An expression is left out with its picture, and so is a list of none. */
export function withPictures<Value extends object>(
  value: Value,
  newId: (id: string) => string | undefined,
): Value {
  const { expressions = [], ...rest }: { expressions?: { picture: string }[] } = value;
  const kept = expressions.filter(({ picture }) => newId(picture) !== undefined);
  const whole = { ...rest, ...(kept.length > 0 && { expressions: kept }) } as Value;
  return replacePictures(whole, (id) => newId(id) ?? null);
}

/** Nothing, no text, or an empty list: what a file may leave out. */
export function isBlank(value: unknown): boolean {
  return (value ?? '') === '' || (Array.isArray(value) && value.length === 0);
}
