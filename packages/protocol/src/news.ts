import { rulesets } from '@plot-armor/referee';
import { z } from 'zod';
import { LIMITS } from './limits';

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
  awaited: z.array(z.string()).describe('The names of the other seats that it waits for'),
  unread: z
    .number()
    .describe(`The lines since \`after\` and since the seat last spoke, up to ${LIMITS.unreadLines}`),
});

export type NewsAnswer = z.infer<typeof newsAnswer>;
