import { practiceAnswer } from '@plot-armor/protocol';
import { rulesets } from '@plot-armor/referee';
import { z } from 'zod';
import type { Context } from '../context';
import { pickLocale } from '../locale';
import { startPractice } from '../practice/start';
import { RATES } from '../rates';
import { checkRoomPassword, REFUSALS, type Routes } from './request';

export function practiceRoutes(app: Routes, context: Context): void {
  app.post(
    '/api/practice',
    {
      schema: {
        summary: 'Start a duel against the server, whose rival speaks the language of Accept-Language',
        body: z.strictObject({ ruleset: z.enum(rulesets) }),
        response: { 201: practiceAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.roomsPerAddress },
    },
    async (request, reply) => {
      checkRoomPassword(context, request);
      const locale = pickLocale(request.headers['accept-language']);
      return reply.code(201).send(await startPractice(context.rooms, request.body.ruleset, locale));
    },
  );
}
