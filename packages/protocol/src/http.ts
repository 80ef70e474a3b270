import { roomPurposes, rulesets, type Episode, type TableEvent, type View } from '@plot-armor/referee';
import { fields, roomTitle, settingChanges } from '@plot-armor/referee/server';
import { z } from 'zod';
import { LIMITS } from './limits';

const secret = z
  .string()
  .min(22)
  .max(128)
  .optional()
  .describe('Random text of your own, such as a UUID. The same request with it again gets the same answer');

export const newRoomBody = z.strictObject({
  title: roomTitle,
  ruleset: z.enum(rulesets),
  name: fields.name,
  settings: settingChanges.optional().describe('The first settings, where they differ from the defaults'),
  gm: z.boolean().optional().describe('False for a table with no GM, whose maker is its host'),
  purpose: z.enum(roomPurposes).optional().describe('What a table with no GM offers its host first'),
  secret,
});
export const newPracticeBody = z.strictObject({ ruleset: z.enum(rulesets), secret });
export const newSeatBody = z.strictObject({ invite: z.string(), name: fields.name, secret });

const seq = z.coerce.number().int().min(0);

export const viewQuery = z.object({
  as: z.string().optional().describe('For the GM: a seat id or `spectator`. Whispers are left out.'),
});

export const logQuery = viewQuery.extend({
  after: seq.optional().describe('The oldest events after this number'),
  before: seq.optional().describe('The newest events before this number'),
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe(`At most ${LIMITS.logPage}, which is the default`),
  types: z.string().max(1000).optional().describe('Event types with commas between; `plot.*` is a family'),
  pinned: z.literal('true').optional().describe('Only the lines that are pinned today'),
});

export const searchQuery = viewQuery.extend({
  q: z
    .string()
    .trim()
    .min(1)
    .max(LIMITS.searchWords)
    .describe('Found anywhere in a text, whatever its capitals'),
  before: seq
    .optional()
    .describe(`Only events before this number. An answer holds at most ${LIMITS.searchPage}`),
});

export const undoQuery = z.object({
  duelId: z.string().optional().describe("That duel's last action, and not the room's"),
});

const period = z.coerce.number().int().min(1).optional();

export const episodeQuery = viewQuery.extend({
  story: period.describe('The current story, if left out'),
  episode: period.describe('Within the story. Its latest, if left out'),
});

export const logFileQuery = z.object({
  story: period.describe('The current story, if left out'),
  episode: period.describe('Within the story. All of them, if left out'),
  public: z.enum(['true', 'false']).optional().describe('Only what a spectator may read'),
});

export const seatAnswer = z.object({ seatId: z.string(), token: z.string() });
const roomKeys = z.object({ invite: z.string(), watchKey: z.string() });
const publicUrl = z.string().nullable().describe('The address to build links on, if the server has one set');

export const roomAnswer = z.object({ roomId: z.string(), ...seatAnswer.shape, ...roomKeys.shape });
export const practiceAnswer = roomAnswer.omit({ invite: true });
export const importAnswer = roomAnswer.extend({
  title: z.string(),
  ruleset: z.string(),
  name: z.string().describe("The GM's"),
  seats: z.array(seatAnswer.extend({ name: z.string() })).describe("The players' seats, with new tokens"),
});
export const linksAnswer = roomKeys.extend({ publicUrl });
export const inviteAnswer = z.object({ title: z.string(), ruleset: z.enum(rulesets), locked: z.boolean() });
export const serverAnswer = z.object({ version: z.string(), publicUrl, passwordRequired: z.boolean() });
export const tablesAnswer = z.object({
  tables: z
    .array(
      z.object({
        roomId: z.string(),
        token: z.string(),
        keptAt: z.number().describe('Milliseconds since 1970'),
      }),
    )
    .describe('The one kept last comes first'),
});
const storageLevel = z.enum(['ok', 'low', 'full']).describe('`low` from 80% of the limit on');
export const storageAnswer = z.object({
  bytes: z.number().describe("The room's log and pictures"),
  limit: z.number(),
  room: storageLevel,
  server: storageLevel,
});
export const pictureAnswer = z.object({ pictureId: z.string() });
export const musicAnswer = z.object({ musicId: z.string() });
export const viewAnswer = z.object({
  seq: z.number(),
  view: z.unknown().describe('The table, as in a snapshot'),
  you: z.string().nullable(),
});
export const episodeAnswer = z.object({
  story: z.number(),
  episode: z.number(),
  title: z.string(),
  after: z.number().describe('Its events come after this one'),
  before: z.number().optional().describe('And before this one, once it has ended'),
  view: z.unknown().describe('The table as it began, as the key may see it today'),
});
export const logAnswer = z.object({ events: z.array(z.unknown()).describe('Each is { seq, at, type, … }') });
export const problemAnswer = z.object({ error: z.looseObject({ code: z.string(), message: z.string() }) });

export type NewRoomBody = z.infer<typeof newRoomBody>;
export type NewPracticeBody = z.infer<typeof newPracticeBody>;
export type StorageAnswer = z.infer<typeof storageAnswer>;
export type TablesAnswer = z.infer<typeof tablesAnswer>;
export type NewSeatBody = z.infer<typeof newSeatBody>;
export type LogQuery = z.infer<typeof logQuery>;
export type SearchQuery = z.infer<typeof searchQuery>;
export type SeatAnswer = z.infer<typeof seatAnswer>;
export type RoomAnswer = z.infer<typeof roomAnswer>;
export type PracticeAnswer = z.infer<typeof practiceAnswer>;
export type ImportAnswer = z.infer<typeof importAnswer>;
export type LogFileQuery = z.infer<typeof logFileQuery>;
export type LinksAnswer = z.infer<typeof linksAnswer>;
export type InviteAnswer = z.infer<typeof inviteAnswer>;
export type ServerAnswer = z.infer<typeof serverAnswer>;
export type MusicAnswer = z.infer<typeof musicAnswer>;
export type PictureAnswer = z.infer<typeof pictureAnswer>;

export interface ViewAnswer {
  seq: number;
  view: View;
  you: string | null;
}

export interface EpisodeAnswer extends Episode {
  view: View;
}

export interface LogAnswer<Event = TableEvent> {
  events: Event[];
}

export const picturesAnswer = z.object({
  pictures: z.array(
    z.object({ id: z.string(), bytes: z.number(), deletable: z.boolean().describe('By this seat') }),
  ),
});
export type PicturesAnswer = z.infer<typeof picturesAnswer>;

export const newsQuery = z.object({
  after: z.coerce.number().int().min(0).optional().describe('The last event that the seat has read'),
});

export const newsAnswer = z.object({
  title: z.string(),
  ruleset: z.enum(rulesets),
  seatId: z.string(),
  name: z.string(),
  gm: z.boolean(),
  yours: z.boolean().describe('Whether the table waits for this seat'),
  nextEvening: z.number().nullable().describe('When the group plays next, in milliseconds since 1970'),
  awaited: z.array(z.string()).describe('The names of the other seats that it waits for'),
  unread: z
    .number()
    .describe(`The lines since \`after\` and since the seat last spoke, up to ${LIMITS.unreadLines}`),
});

export type NewsAnswer = z.infer<typeof newsAnswer>;
