import { matchLocale } from '@plot-armor/messages';
import { importAnswer, type ImportAnswer, logFileQuery } from '@plot-armor/protocol';
import { BadFile, FILE_LIMITS, mustBeWithin } from '@plot-armor/protocol/file-faults';
import { writeRoomFile } from '@plot-armor/protocol/room-file';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { html } from '../files/html';
import { importRoom } from '../files/import-room';
import { writeLogFile } from '../files/log-file';
import { markdown } from '../files/markdown';
import { pictureReader } from '../pictures/in-files';
import { rateLimit, RATES } from '../rates';
import { FileError, RequestError } from '../request-error';
import { walkLog } from '../rooms/log';
import { checkRoomPassword, KEYED, REFUSALS, type Routes, visit, WITH_PASSWORD } from './request';
import { declaredLength, discardRest, slicesOf, stream } from './transfers';

export function fileRoutes(app: Routes, context: Context): void {
  const { store, settings, transfers, stopping } = context;
  const mayImport = rateLimit(RATES.importedMegabytesPerAddress);
  const importing = new Set<Promise<unknown>>();
  // An import that a stop cuts short still has its room to delete.
  app.addHook('onClose', async () => void (await Promise.allSettled(importing)));
  const config = { rateLimit: RATES.exportsPerAddress };
  // The import reads its body as it arrives, whatever its sender calls it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_, __, done) => done(null));

  function download(
    reply: FastifyReply,
    roomId: string,
    name: string,
    type: string,
    pieces: AsyncIterable<string>,
  ): Promise<never> {
    reply.type(`${type}; charset=utf-8`).header('content-disposition', `attachment; filename="${name}"`);
    return stream(reply, transfers.exports, roomId, pieces);
  }

  async function receive({ raw, ip }: FastifyRequest): Promise<ImportAnswer> {
    mustBeWithin(declaredLength(raw), FILE_LIMITS.roomBytes);
    const { socket } = raw;
    function checkWanted(bytes = 0): void {
      stopping.throwIfAborted();
      if (socket.destroyed) throw new RequestError('malformed');
      if (settings.rateLimits && !mayImport(ip, bytes / 1e6)) throw new RequestError('rate_limited');
    }
    return transfers.imports(ip, () => importRoom(context.rooms, slicesOf(raw), checkWanted));
  }

  app.get(
    '/api/rooms/:roomId/export',
    { schema: { ...KEYED, summary: 'The room as one file, as the key may see it' }, config },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      const { id, state } = room;
      const source = { state, pages: walkLog({ id, store, state }), picture: pictureReader(store, id) };
      return download(reply, id, 'room.json', 'application/json', writeRoomFile(source, pass.seatId));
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
        return download(reply, room.id, style.name, style.type, pieces);
      },
    );
  }

  app.post(
    '/api/rooms/import',
    {
      schema: {
        summary: "Make a room from a GM's export, sent as the whole body",
        ...WITH_PASSWORD,
        consumes: ['application/json'],
        response: { 201: importAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.roomsPerAddress },
    },
    async (request, reply) => {
      checkRoomPassword(context, request);
      const answer = receive(request);
      importing.add(answer);
      try {
        return reply.code(201).send(await answer);
      } catch (error) {
        throw error instanceof BadFile ? new FileError(error.fault) : error;
      } finally {
        importing.delete(answer);
        discardRest(request.raw);
      }
    },
  );
}
