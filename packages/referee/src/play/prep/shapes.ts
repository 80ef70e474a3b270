import { z } from 'zod';
import { id, line, lineOrBlank, narration, picture, textOrBlank } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { periodTitle } from '../../table/time/commands';
import { contestKinds } from '../contests/evolve';
import { track } from '../duel/events';
import { stat } from '../rolls/events';
import { offeredStakes } from '../stakes/commands';
import { tournamentFormats } from '../tournament/queries';

/** A place that whoever steps up will take, when the item is run. */
const orOpen = id.nullable();
const kind = <Kind extends string>(name: Kind): z.ZodLiteral<Kind> => z.literal(name);

/** What the GM can prepare. Characters may still be hidden, and nothing is checked against the table until Go. */
export const plan = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: kind('scene'),
    title: periodTitle.title,
    picture: picture.nullable().default(null),
    present: z.array(id).max(limits.knockout).default([]),
    /** The Narrator's opening words. */
    narration: narration.default(''),
  }),
  z.strictObject({
    kind: kind('duel'),
    /** The challenger's side, then the defender's, each with its captain first. An empty side is open. */
    sides: z.tuple([z.array(id).max(limits.team), z.array(id).max(limits.team)]),
    stakes: offeredStakes,
    track: track.optional(),
    autopilot: z.boolean().optional(),
  }),
  z.strictObject({
    kind: kind('conflict'),
    characterId: orOpen,
    stakes: offeredStakes,
    stat: stat.nullable().default(null),
  }),
  z.strictObject({
    kind: kind('contest'),
    contest: z.enum(contestKinds),
    /** With `open`, those who step up come first, before these. */
    characters: z.array(id).max(limits.group),
    open: z.boolean().optional(),
    stakes: offeredStakes,
    stat: stat.nullable().default(null),
  }),
  z.strictObject({
    kind: kind('tournament'),
    title: line(limits.title),
    format: z.enum(tournamentFormats),
    entrants: z.array(id).max(limits.knockout),
    open: z.boolean().optional(),
    shuffle: z.boolean().optional(),
  }),
  z.strictObject({ kind: kind('handout'), handoutId: id }),
]);
export type Plan = z.infer<typeof plan>;

export const prepNotes = textOrBlank(limits.message);
export const prepLabel = lineOrBlank(limits.title);
