import {
  type Character,
  limits,
  type Lines,
  type Ruleset,
  rulesets,
  type Settings,
} from '@plot-armor/referee';
import {
  bio,
  expressions,
  lines as npcLines,
  look,
  fields,
  games,
  handoutFields,
  prepNotes,
  roomTitle,
  settingChanges,
} from '@plot-armor/referee/server';
import { z } from 'zod';
import { belongings, adventureParts } from '../../games';
import { LIMITS } from '../../limits';
import { ADVENTURE_FORMAT, packedPicture } from '../envelope';
import { type AdventureItem, item, lines, reference } from './run-sheet';
import { settingsOfGame } from './settings';

export const ADVENTURE_VERSION = 1;
export const MOST = {
  npcs: limits.npcs,
  handouts: limits.handouts,
  runSheet: limits.runSheet,
  pictures: LIMITS.roomPictures,
};

const key = reference.optional().describe('What the run sheet calls it, in place of its name or title');
const picture = fields.picture.nullable().default(null);
const notes = lines(prepNotes);

const handout = z.strictObject({ key, title: handoutFields.title, text: lines(handoutFields.text), picture });
export type AdventureHandout = z.infer<typeof handout>;

const libraryPicture = packedPicture.extend({
  name: fields.lineOrBlank(limits.title).default('').describe("In the room's library"),
});

export interface AdventureNpc extends Pick<Character, 'sheet' | 'portrait' | 'look' | 'expressions' | 'bio'> {
  key?: string;
  returning?: boolean;
  notes: string;
  lines?: Lines;
}

export interface AdventureFile {
  format: typeof ADVENTURE_FORMAT;
  version: typeof ADVENTURE_VERSION;
  ruleset: Ruleset;
  title?: string;
  notes: string;
  settings?: Partial<Settings>;
  npcs: AdventureNpc[];
  handouts: AdventureHandout[];
  runSheet: AdventureItem[];
  pictures: z.infer<typeof libraryPicture>[];
}

export type ListName = keyof typeof MOST;

/** The shape of one entry in each list. */
export function entryShapes(ruleset: Ruleset): Record<ListName, z.ZodType> {
  const npc = z.strictObject({
    key,
    returning: z
      .boolean()
      .optional()
      .describe('An NPC of this name that the table has already is used in its place'),
    sheet: games[ruleset].sheet,
    notes,
    portrait: picture,
    look: look.optional(),
    expressions: expressions.optional(),
    bio: bio.optional(),
    lines: npcLines.optional(),
    ...belongings[ruleset]?.shape,
  });
  return { npcs: npc, handouts: handout, runSheet: item, pictures: libraryPicture };
}

export function adventureShape(ruleset: Ruleset): z.ZodObject {
  const settings = settingsOfGame(ruleset).map((name) => [name, settingChanges.shape[name]]);
  const lists = Object.entries(entryShapes(ruleset)).map(([name, entry]) => [
    name,
    z
      .array(entry)
      .max(MOST[name as ListName])
      .default([]),
  ]);
  return z.strictObject({
    $schema: z.string().optional(),
    format: z.literal(ADVENTURE_FORMAT),
    version: z.literal(ADVENTURE_VERSION),
    ruleset: z.literal(ruleset),
    title: roomTitle.optional().describe('For people who open the file'),
    notes: lines(fields.textOrBlank(limits.document)),
    settings: z.strictObject(Object.fromEntries(settings)).optional(),
    ...adventureParts[ruleset]?.settings?.shape,
    ...Object.fromEntries(lists),
  });
}

const [first, ...others] = rulesets.map(adventureShape);

export const adventureFile = z
  .discriminatedUnion('ruleset', [first!, ...others])
  .meta({ title: 'Plot Armor adventure file' });
