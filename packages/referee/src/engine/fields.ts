import { z } from 'zod';
import { limits } from './limits';
import type { Fault, FaultCode, Values } from './refusal';

function textFault(value: string, max: number, oneLine: boolean, required: boolean): FaultCode | null {
  if (value.length > max && (value.length > 2 * max || [...value].length > max)) return 'too_long';
  // Postgres cannot store a NUL or half of a surrogate pair.
  if (value.includes('\0') || !value.isWellFormed()) return 'bad_text';
  if (oneLine && /[\n\r]/.test(value)) return 'one_line';
  if (required && !/[^\s\p{Cf}\p{Cc}]/u.test(value)) return 'required';
  return null;
}

const INVISIBLE = /^[\s\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/**
 * The fields of a parsed request whose text has nothing to see, such as a Hangul filler. Stored rooms may hold such
 * text, so the shapes themselves let it pass.
 */
export function invisibleFields(value: unknown, path: string[] = []): Fault[] {
  if (typeof value === 'string')
    return INVISIBLE.test(value) && /[^\s\p{Cf}\p{Cc}]/u.test(value)
      ? [{ path: path.join('.'), code: 'required' }]
      : [];
  if (typeof value !== 'object' || value === null) return [];
  const faults: Fault[] = [];
  for (const key in value) faults.push(...invisibleFields(value[key as keyof object], [...path, key]));
  return faults;
}

function textField(max: number, oneLine: boolean, required: boolean): z.ZodString {
  return z
    .string()
    .trim()
    .check(({ value, issues }) => {
      const code = textFault(value, max, oneLine, required);
      if (code) issues.push(issue(code, [], code === 'too_long' ? { max } : undefined));
    });
}

export function issue(code: FaultCode, path: PropertyKey[], values?: Values): z.core.$ZodRawIssue {
  return { code: 'custom', input: undefined, path, params: { code, values }, continue: true };
}

export const line = (max: number): z.ZodString => textField(max, true, true);
export const lineOrBlank = (max: number): z.ZodString => textField(max, true, false);
export const text = (max: number): z.ZodString => textField(max, false, true);
export const textOrBlank = (max: number): z.ZodString => textField(max, false, false);
export const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);

export const name = line(limits.name);
export const narration = textOrBlank(limits.message);
export const count = z.int().min(0);
export const seq = z.int().min(1);
export const yes = z.literal(true).optional();
export const faces = z.array(whole(1, 10)).min(1).max(3);
export const digest = z.string().regex(/^[0-9a-f]{16,128}$/);

/** A command's UUID, with a suffix where one command made several things. */
export const id = z
  .string()
  .regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.\d{1,3})?$/i)
  .toLowerCase();

/** The unguessable id of an uploaded picture. */
export const picture = z.string().regex(/^[\w-]{20,64}$/);

/** The id of an uploaded track, which is stored as a picture is. */
export const music = z.string().regex(/^music-[\w-]{14,58}$/);

/** The name of a card's drawing. A page that has no drawing of that name goes by the card's own. */
export const emblem = z.string().regex(/^[a-z0-9-]{1,60}$/);

function faultsOfIssue(found: z.core.$ZodIssue): Fault[] {
  const path = found.path.join('.');
  switch (found.code) {
    case 'custom':
      return [
        {
          path,
          code: found.params?.code ?? 'wrong_type',
          ...(found.params?.values && { values: found.params.values }),
        },
      ];
    case 'unrecognized_keys':
      return found.keys.map((key) => ({
        path: [...found.path, key.slice(0, 40)].join('.'),
        code: 'unknown_field',
      }));
    case 'too_small':
      return [
        {
          path,
          code: found.origin === 'array' ? 'too_few' : 'too_small',
          values: { min: Number(found.minimum) },
        },
      ];
    case 'too_big':
      return [
        {
          path,
          code: found.origin === 'array' ? 'too_many' : 'too_big',
          values: { max: Number(found.maximum) },
        },
      ];
    default:
      if (found.input === undefined || found.input === null) return [{ path, code: 'required' }];
      return [{ path, code: found.code === 'invalid_value' ? 'not_a_choice' : 'wrong_type' }];
  }
}

const MOST_FAULTS = 200;

export type Checked<T> = { ok: true; value: T } | { ok: false; faults: Fault[] };

/** Parses a value, naming each fault at its field. */
export function check<T>(schema: z.ZodType<T>, value: unknown): Checked<T> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return { ok: true, value: parsed.data };
  return { ok: false, faults: parsed.error.issues.flatMap(faultsOfIssue).slice(0, MOST_FAULTS) };
}
