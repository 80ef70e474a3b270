// The run sheet in a file. Its items are the referee's plans with names in place of ids, so `handoutId` is `handout`.
import { type FieldParts, limits, nameKey, type Plan, planKinds, type Prepared } from '@plot-armor/referee';
import { fields, planShapes, prepLabel, prepNotes } from '@plot-armor/referee/server';
import { z } from 'zod';
import type { FileFault } from '../faults';

export interface AdventureItem extends Pick<Prepared, 'label' | 'notes'> {
  /** It names its characters and its handout. */
  plan: Plan;
}

export function comparable(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim();
}

/** What the run sheet calls an NPC or a handout. The entry may break its shape. */
export function nameOf(entry: unknown): string {
  const { key, sheet, title } = (entry ?? {}) as {
    key?: unknown;
    title?: unknown;
    sheet?: { name?: unknown };
  };
  const name = key ?? sheet?.name ?? title;
  return typeof name === 'string' ? comparable(name) : '';
}

/** The places of the names that a run sheet's name means: those spelled as it is, or else those that look like it. */
export function placesOf(wanted: string, names: string[]): number[] {
  const where = (key: (name: string) => string, found = key(wanted)): number[] =>
    names.flatMap((name, index) => (key(name) === found ? index : []));
  const exact = where(comparable);
  return exact.length > 0 ? exact : where(nameKey);
}

/** JSON has no text of several lines, so a person may write a list of them. */
export function lines(text: z.ZodString): z.ZodDefault<z.ZodType<string>> {
  return z
    .union([z.string(), z.array(z.string())])
    .describe('Text, or a list of its lines')
    .transform((value) => [value].flat().join('\n'))
    .pipe(text)
    .default('');
}

export const reference = fields.line(limits.title);

const inFile = (field: string): string => field.replace(/Id$/, '');

export function withFileFields<Value>(plan: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(plan).map(([field, value]) => [inFile(field), value]));
}

function itemShape(names: Pick<FieldParts, 'character' | 'handout'>): z.ZodType<AdventureItem> {
  const narration = lines(fields.narration) as FieldParts['narration'];
  const noted = { label: prepLabel.default(''), notes: lines(prepNotes) };
  const plans = planShapes({ ...names, narration }).map(({ shape }): z.ZodRawShape => shape);
  const [first, ...others] = plans.map((shape) => z.strictObject({ ...withFileFields(shape), ...noted }));
  const fieldsOf = new Map(Object.keys(planKinds).map((kind, index) => [kind, Object.keys(plans[index]!)]));
  return z.discriminatedUnion('kind', [first!, ...others]).transform(({ label, notes, ...rest }) => {
    const written: Record<string, unknown> = rest;
    const given = fieldsOf.get(written.kind as string)!.filter((field) => inFile(field) in written);
    return {
      label,
      notes,
      plan: Object.fromEntries(given.map((field) => [field, written[inFile(field)]])) as Plan,
    };
  });
}

export const item = itemShape({
  character: reference.describe("An NPC's key, or its name if it has none"),
  handout: reference.describe("A handout's key, or its title if it has none"),
});

function namesOneOf(entries: unknown[]): z.ZodString {
  const known = entries.map(nameOf);
  return z.string().check(({ value, issues }) => {
    const { length } = placesOf(value, known);
    const wrongName = {
      code: length ? 'file_ambiguous_name' : 'file_unknown_name',
      name: value.slice(0, 120),
    };
    if (length !== 1) issues.push({ code: 'custom', input: value, params: { wrongName }, continue: true });
  });
}

/** The names that lead to nothing, or to several things. They are found in broken items too, to report all at once. */
export function wrongNames({
  npcs,
  handouts,
  runSheet,
}: Record<'npcs' | 'handouts' | 'runSheet', unknown[]>): FileFault[] {
  const items = z.array(itemShape({ character: namesOneOf(npcs), handout: namesOneOf(handouts) }));
  return (items.safeParse(runSheet).error?.issues ?? []).flatMap((issue) =>
    issue.code === 'custom' && issue.params?.wrongName
      ? { ...issue.params.wrongName, where: ['runSheet', ...issue.path].join('.') }
      : [],
  );
}
