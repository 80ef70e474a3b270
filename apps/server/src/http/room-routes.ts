import { matchLocale } from '@plot-armor/messages';
import {
  importAnswer,
  linksAnswer,
  newPracticeBody,
  newRoomBody,
  practiceAnswer,
  roomAnswer,
  storageAnswer,
} from '@plot-armor/protocol';
import { nextTableBody } from '@plot-armor/protocol/adventures';
import { z } from 'zod';
import type { Context } from '../context';
import { makeNextTable } from '../files/next-table';
import { startPractice } from '../practice/start';
import { RATES } from '../rates';
import { RequestError } from '../request-error';
import { checkHost, roomKeys } from '../rooms/keys';
import { createRoom, deleteRoom } from '../rooms/lifecycle';
import { checkRoomPassword, KEYED, REFUSALS, type Routes, visit, WITH_PASSWORD } from './request';

export function roomRoutes(app: Routes, context: Context): void {
  app.post(
    '/api/rooms',
    {
      schema: {
        summary: 'Make a room, and take the seat of its GM or host',
        ...WITH_PASSWORD,
        body: newRoomBody,
        response: { 201: roomAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.roomsPerAddress },
    },
    async (request, reply) => {
      checkRoomPassword(context, request);
      return reply.code(201).send(await createRoom(context.rooms, request.body));
    },
  );

  app.post(
    '/api/practice',
    {
      schema: {
        summary: 'Start a duel against the server, whose rival speaks the language of Accept-Language',
        ...WITH_PASSWORD,
        body: newPracticeBody,
        response: { 201: practiceAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.roomsPerAddress },
    },
    async (request, reply) => {
      checkRoomPassword(context, request);
      const locale = matchLocale(request.headers['accept-language']);
      return reply.code(201).send(await startPractice(context.rooms, request.body, locale));
    },
  );

  app.post(
    '/api/rooms/:roomId/next',
    {
      schema: {
        ...KEYED,
        summary: 'Make a new room with the chosen parts of this one, as its GM or host',
        body: nextTableBody,
        response: { 201: importAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.roomsPerAddress },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      checkHost(room.state, pass);
      // The header holds the seat's token.
      checkRoomPassword(context, request, request.body.password ?? '');
      const answer = await context.transfers.imports(request.ip, () =>
        makeNextTable(context.rooms, room, pass.seatId!, request.body, request.ip),
      );
      return reply.code(201).send(answer);
    },
  );

  app.get(
    '/api/rooms/:roomId/links',
    {
      schema: {
        ...KEYED,
        summary: 'The invite and the watch key, for the GM or the host',
        response: { 200: linksAnswer, ...REFUSALS },
      },
    },
    async (request) => {
      const { room, pass } = await visit(context, request);
      checkHost(room.state, pass);
      return { ...roomKeys(room), publicUrl: context.settings.publicUrl ?? null };
    },
  );

  app.get(
    '/api/rooms/:roomId/storage',
    {
      schema: {
        ...KEYED,
        summary: 'How much of its storage the room has used, for a seat',
        response: { 200: storageAnswer, ...REFUSALS },
      },
    },
    async (request) => {
      const { room, pass } = await visit(context, request);
      if (pass.seatId === null) throw new RequestError({ code: 'forbidden' });
      return room.storage.of(room);
    },
  );

  app.delete(
    '/api/rooms/:roomId',
    {
      schema: {
        ...KEYED,
        summary: 'Delete the room for good, as the GM or the host',
        response: { 204: z.undefined(), ...REFUSALS },
      },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      checkHost(room.state, pass);
      await deleteRoom(context, room.id);
      return reply.code(204).send(undefined);
    },
  );
}
