import { Readable } from 'node:stream';
import { matchLocale } from '@plot-armor/messages';
import { importAnswer, logFileQuery } from '@plot-armor/protocol';
import { BadFile } from '@plot-armor/protocol/file-faults';
import { writeRoomFile } from '@plot-armor/protocol/room-file';
import type { FastifyReply } from 'fastify';
import type { Context } from '../context';
import { html } from '../files/html';
import { importRoom } from '../files/import-room';
import { Intake } from '../files/intake';
import { writeLogFile } from '../files/log-file';
import { markdown } from '../files/markdown';
import { pictureReader } from '../pictures/in-files';
import { RATES } from '../rates';
import { FileError } from '../request-error';
import { walkLog } from '../rooms/log';
import { checkRoomPassword, KEYED, REFUSALS, type Routes, visit } from './request';

export function fileRoutes(app: Routes, context: Context): void {
  const { store } = context;
  const intake = new Intake();
  const config = { rateLimit: RATES.exportsPerAddress };
  // The import reads its body as it arrives, whatever its sender calls it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_, __, done) => done(null));

  function download(
    reply: FastifyReply,
    name: string,
    type: string,
    pieces: AsyncIterable<string>,
  ): FastifyReply {
    return reply
      .type(`${type}; charset=utf-8`)
      .header('content-disposition', `attachment; filename="${name}"`)
      .send(Readable.from(pieces, { objectMode: false }));
  }

  app.get(
    '/api/rooms/:roomId/export',
    { schema: { ...KEYED, summary: 'The room as one file, as the key may see it' }, config },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      const { id, state } = room;
      const source = { state, pages: walkLog({ id, store, state }), picture: pictureReader(store, id) };
      return download(reply, 'room.json', 'application/json', writeRoomFile(source, pass.seatId));
    },
  );

  for (const style of [markdown, html]) {
    const summary = `The log of a story or an episode, as ${style.type} in the language of Accept-Language`;
    app.get(
      `/api/rooms/:roomId/${style.name}`,
      { schema: { ...KEYED, summary, querystring: logFileQuery }, config },
      async (request, reply) => {
        const { room, pass } = await visit(context, request);
        const { story, episode } = request.query;
        const seatId = request.query.public === 'true' ? null : pass.seatId;
        const locale = matchLocale(request.headers['accept-language']);
        const pieces = await writeLogFile(room, { story, episode, seatId, locale, style });
        return download(reply, style.name, style.type, pieces);
      },
    );
  }

  app.post(
    '/api/rooms/import',
    {
      schema: {
        summary: "Make a room from a GM's export, sent as the whole body",
        response: { 201: importAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.roomsPerAddress },
    },
    async (request, reply) => {
      checkRoomPassword(context, request);
      try {
        const answer = await intake.take(request.raw, (chunks) => importRoom(context.rooms, chunks));
        return reply.code(201).send(answer);
      } catch (error) {
        throw error instanceof BadFile ? new FileError(error.fault) : error;
      }
    },
  );
}
