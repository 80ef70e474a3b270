import { z } from 'zod';
import * as fields from '../../engine/fields';
import { limits } from '../../engine/limits';
import { track } from '../duel/events';
import { stat } from '../rolls/events';
import { offeredStakes } from '../stakes/commands';
import type { FieldParts, ShapeOf } from './kinds/kind';
import { planKinds } from './queries';

type Kinds = typeof planKinds;
type PlanShape = { [Kind in keyof Kinds]: ShapeOf<Kind, Kinds[Kind]['fields']> }[keyof Kinds];

/** A shape for each kind of plan. The caller says how characters and handouts are named, and how text is written. */
export function planShapes(
  written: Pick<FieldParts, 'character' | 'handout' | 'narration'>,
): [PlanShape, ...PlanShape[]] {
  const parts = { z, fields, stakes: offeredStakes, stat, track, ...written };
  const shapes = Object.entries(planKinds).map(([name, kind]): z.ZodType =>
    z.strictObject({ kind: z.literal(name), ...kind.fields(parts) }),
  );
  return shapes as [PlanShape, ...PlanShape[]];
}

export const plan = z.discriminatedUnion(
  'kind',
  planShapes({ character: fields.id, handout: fields.id, narration: fields.narration.default('') }),
);

export const prepNotes = fields.textOrBlank(limits.message);
export const prepLabel = fields.lineOrBlank(limits.title);
