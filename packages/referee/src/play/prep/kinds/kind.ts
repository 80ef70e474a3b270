import type { z } from 'zod';
import type { Command } from '../../../commands';
import type * as fields from '../../../engine/fields';
import type { View } from '../../../view';
import type { Hindrance } from '../../characters/hindrances';
import type { track } from '../../duel/events';
import type { stat } from '../../rolls/events';
import type { offeredStakes } from '../../stakes/commands';

/**
 * What a kind builds its fields from. It is handed these, so that pages can load the kinds without zod, and so that an
 * adventure file can put names where a table has ids.
 */
export interface FieldParts {
  z: typeof z;
  fields: typeof fields;
  character: z.ZodString;
  handout: z.ZodString;
  /** Text of several lines, which may be left out. */
  narration: z.ZodDefault<z.ZodType<string, string>>;
  stakes: typeof offeredStakes;
  stat: typeof stat;
  track: typeof track;
}

export type PlanFields = (parts: FieldParts) => z.ZodRawShape;

export type ShapeOf<Kind extends string, Fields extends PlanFields> = z.ZodObject<
  { kind: z.ZodLiteral<Kind> } & ReturnType<Fields>,
  z.core.$strict
>;

/** What the GM has written for one item of the run sheet. */
export type PlanOf<Kind extends string, Fields extends PlanFields> = z.infer<ShapeOf<Kind, Fields>>;

/** How few and how many characters may step up, when the item is run. */
export interface OpenPlace {
  min: number;
  max: number;
  /** In a duel, 0 is the challenger's. */
  side?: number;
}

/** `missing` is a character or a handout that is gone. The other codes are those of a fault or a refusal. */
export interface Obstacle {
  code: Hindrance | 'missing' | 'too_many_duels' | 'tournament_running' | 'poll_open';
  characterId?: string;
}

export interface Go {
  view: View;
  /** The id of the Go itself, for the duel, contest or the like that the item opens. */
  id: string;
  /** The characters for each open place, in order. */
  stepUp: string[][];
  /** The commands that bring in the item's hidden NPCs. */
  entrances: Command[];
}

/** Gives the id or the name that something has where it is going, or undefined if it stays behind. */
export type Renaming = (id: string) => string | undefined;

export interface PlanKind<Plan, Fields extends PlanFields = PlanFields> {
  fields: Fields;
  /** The characters that the plan names. */
  cast(plan: Plan): string[];
  /** What keeps a character out of it. */
  blockedBy: readonly Hindrance[];
  /** Why else it cannot run now. */
  obstacle?(view: View, plan: Plan): Obstacle | null;
  openPlaces(plan: Plan): OpenPlace[];
  /** What Go does, as the commands that the GM would send. */
  go(plan: Plan, go: Go): (Command & { id?: string })[];
  /** The plan at another table. Whoever stays behind leaves an open place, and null leaves the whole item behind. */
  recast(plan: Plan, rename: Record<'character' | 'handout', Renaming>): Plan | null;
}

/** The place in a list of characters that is too short, or that is `open` to more. */
export function placeIn(
  { length }: string[],
  open: boolean | undefined,
  least: number,
  most: number,
): OpenPlace[] {
  const isOpen = length < least || (open && length < most);
  return isOpen ? [{ min: Math.max(0, least - length), max: most - length }] : [];
}

/** The new names of those who come along. */
export function renamed(ids: string[], character: Renaming): string[] {
  return ids.flatMap((id) => character(id) ?? []);
}
