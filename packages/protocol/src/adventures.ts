import { fields, roomTitle } from '@plot-armor/referee/server';
import { z } from 'zod';
import { newRoomBody } from './http';
import { ADVENTURE_PARTS, TABLE_PARTS } from './table-parts';

const contentIds = z.array(z.string().max(80)).max(2000);
const listedIds = z
  .string()
  .transform((list) => list.split(','))
  .pipe(contentIds);
const INCLUDE = "The ids of things from this group's story to take along all the same";
const EXCLUDE = 'The ids of single things to leave behind';

export const adventureQuery = z.object({
  parts: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(z.enum(ADVENTURE_PARTS)))
    .optional()
    .describe(`Some of ${ADVENTURE_PARTS.join(', ')}, with commas between. All of them, if left out`),
  include: listedIds.optional().describe(`${INCLUDE}, with commas between`),
  exclude: listedIds.optional().describe(`${EXCLUDE}, with commas between`),
});

export const loadQuery = z.object({
  secret: newRoomBody.shape.secret,
  settings: z.enum(['true', 'false']).optional().describe("False keeps the table's own settings"),
});

export const loadAnswer = z
  .object({
    npcs: fields.count,
    handouts: fields.count,
    runSheet: fields.count,
    pictures: fields.count,
    notesHandout: z
      .string()
      .optional()
      .describe("The title of the handout that has the file's notes, if the GM's own left no room"),
  })
  .describe('How many of each the file has');

export const nextTableBody = z.strictObject({
  title: roomTitle,
  parts: z.array(z.enum(TABLE_PARTS)).max(TABLE_PARTS.length).optional().describe('All of them, if left out'),
  include: contentIds.optional().describe(INCLUDE),
  exclude: contentIds.optional().describe(EXCLUDE),
  password: z.string().optional().describe("The server's ROOM_PASSWORD, if it has one"),
  secret: newRoomBody.shape.secret,
});

export type LoadQuery = z.infer<typeof loadQuery>;
export type LoadAnswer = z.infer<typeof loadAnswer>;
export type NextTableBody = z.infer<typeof nextTableBody>;
