import { inviteAnswer, newSeatBody, seatAnswer } from '@plot-armor/protocol';
import { z } from 'zod';
import type { Context } from '../context';
import { checkGm, checkHost, checkInvite } from '../rooms/keys';
import { newSeatLink, seatPlayer } from '../rooms/lifecycle';
import { bearer, KEYED, REFUSALS, roomParams, type Routes, visit } from './request';

export function seatRoutes(app: Routes, context: Context): void {
  const response = { 201: seatAnswer, ...REFUSALS };

  app.get(
    '/api/rooms/:roomId/invite',
    {
      schema: {
        ...KEYED,
        summary: 'What the invite, given as the key, is to',
        response: { 200: inviteAnswer, ...REFUSALS },
      },
    },
    async (request) => {
      const room = await context.rooms.open(request.params.roomId);
      checkInvite(room, bearer(request));
      const { title, ruleset, locked } = room.state.view.room;
      return { title, ruleset, locked };
    },
  );

  app.post(
    '/api/rooms/:roomId/seats',
    { schema: { summary: "Take a player's seat", params: roomParams, body: newSeatBody, response } },
    async ({ params, body, ip }, reply) => {
      const room = await context.rooms.open(params.roomId);
      return reply.code(201).send(await seatPlayer(room, body, ip));
    },
  );

  app.post(
    '/api/rooms/:roomId/seats/:seatId/link',
    {
      schema: {
        ...KEYED,
        summary: "Replace a seat's token, as the GM. A host may replace only their own",
        params: roomParams.extend({ seatId: z.string() }),
        response,
      },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      const { seatId } = request.params;
      // Whoever holds a seat's token reads its secrets.
      const authorise = (): void => (seatId === pass.seatId ? checkHost : checkGm)(room.state, pass);
      return reply.code(201).send(await newSeatLink(room, seatId, { address: request.ip, authorise }));
    },
  );
}
