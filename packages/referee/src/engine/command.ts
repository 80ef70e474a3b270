import { z } from 'zod';
import type { State } from '../state';
import { check, invisibleFields } from './fields';
import { refuseFields } from './refusal';
import type { Transaction } from './transaction';

const envelope = { id: z.guid().toLowerCase(), type: z.string() };

/** The seats that must agree to a command. Any one other seat will do for `anyOther`. */
export type Consent = string[] | 'anyOther';

/** Who may send one of the GM's commands at a table with no GM. A function names the seats that must agree. */
export type WithoutGm<Command = never> =
  'host' | 'anyone' | ((state: State, command: Command, seatId: string) => Consent);

interface Traits {
  /** For the GM alone. Finer rights are checked by `run`. */
  gm?: true;
  /** A game action, which the GM can undo. */
  action?: true;
  /** Stored without its seat. */
  anonymous?: true;
}

export interface CommandRule<Fields = unknown> extends Traits {
  schema: z.ZodType<unknown, Fields>;
  withoutGm?: WithoutGm;
  /** Parses the raw command, then emits its events or refuses. */
  judge(tx: Transaction, raw: unknown): void;
}

export type Parsed<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>> & { id: string };

export function command<Shape extends z.ZodRawShape>(
  rule: Traits & { fields: Shape; run(tx: Transaction, command: Parsed<Shape>): void },
): CommandRule<z.input<z.ZodObject<Shape>>> {
  const { fields, run, ...traits } = rule;
  const schema = z.strictObject({ ...envelope, ...fields });
  let compiled: typeof schema | undefined;
  return {
    ...traits,
    schema: schema as unknown as z.ZodType<unknown, z.input<z.ZodObject<Shape>>>,
    judge(tx: Transaction, raw: unknown): void {
      const parsed = check((compiled ??= z.compile(schema)), raw);
      if (!parsed.ok) refuseFields(...parsed.faults);
      mustBeVisible(parsed.value);
      tx.claimId((parsed.value as Parsed<Shape>).id);
      run(tx, parsed.value as Parsed<Shape>);
    },
  };
}

type Flat<T> = { [K in keyof T as string extends K ? never : K]: T[K] };

/** The commands of a set of rules, as a client writes them before it adds the `id`. */
export type CommandsOf<Rules> = {
  [Type in keyof Rules]: Rules[Type] extends CommandRule<infer Fields>
    ? { type: Type } & Flat<Fields>
    : never;
}[keyof Rules];

export function mustBeVisible(fields: unknown): void {
  const faults = invisibleFields(fields);
  if (faults.length > 0) refuseFields(...faults);
}
