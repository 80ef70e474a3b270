import { rulesets } from '@plot-armor/referee';
import { entrySchema, fields, roomTitle } from '@plot-armor/referee/server';
import { z } from 'zod';
import { LIMITS } from '../limits';
import { packedPicture, ROOM_FORMAT } from './envelope';
import { FILE_LIMITS } from './faults';

export const ROOM_VERSION = 1;

const common = {
  $schema: z.string().optional(),
  format: z.literal(ROOM_FORMAT),
  version: z.literal(ROOM_VERSION),
  title: roomTitle.describe('For people who open the file. An import takes the title from the entries.'),
  ruleset: z.enum(rulesets),
  pictures: z.array(packedPicture).max(LIMITS.roomPictures),
  counts: z
    .strictObject({ entries: fields.count, pictures: fields.count })
    .describe('The lengths of the two lists, so that a lost line is noticed'),
};

export const gmFile = z.strictObject({
  ...common,
  reader: z.literal('gm'),
  entries: z.array(entrySchema).max(FILE_LIMITS.roomEvents),
});

const sentEvent = z.looseObject({ seq: fields.seq, at: fields.count, type: z.string() });

const otherFile = z.strictObject({
  ...common,
  reader: z.enum(['player', 'spectator']),
  view: z.looseObject({}).describe('The table as the reader sees it'),
  entries: z.array(z.strictObject({ event: sentEvent })),
});

export const roomFile = z.discriminatedUnion('reader', [gmFile, otherFile]).meta({
  title: 'Plot Armor room file',
  description: "A room as one reader may see it. Only a GM's file can be imported.",
});
