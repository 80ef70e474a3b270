import { z } from 'zod';
import { DISCORD_STATUSES, DISCORD_TOPICS } from './socket';

const topics = z.array(z.enum(DISCORD_TOPICS)).max(DISCORD_TOPICS.length);

/** What is left out stays as it is. */
export const discordBody = z.strictObject({
  url: z.string().max(500).nullable().optional().describe("A webhook's URL, or null to stop"),
  topics: topics.optional().describe('What is posted. At first, everything'),
  language: z.string().max(35).optional().describe('Of the posts. At first, that of Accept-Language'),
  watchLink: z.boolean().optional().describe("Adds the watch link to a duel's start. Off at first"),
});

export const discordUserBody = z.strictObject({
  userId: z.string().max(100).nullable().describe('The Discord user to ping for this seat, or null for none'),
});

export const discordAnswer = z.object({
  available: z.boolean().describe('False where the operator has turned Discord off'),
  webhook: z
    .object({ status: z.enum(DISCORD_STATUSES), topics, language: z.string(), watchLink: z.boolean() })
    .nullable(),
  userId: z.string().nullable().describe("The asking seat's own"),
});

export type DiscordBody = z.infer<typeof discordBody>;
export type DiscordAnswer = z.infer<typeof discordAnswer>;
