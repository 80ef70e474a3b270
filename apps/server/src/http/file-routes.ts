import { matchLocale } from '@plot-armor/messages';
import { importAnswer, logFileQuery } from '@plot-armor/protocol';
import { adventureOf, writeAdventureFile } from '@plot-armor/protocol/adventure-file';
import { adventureQuery, loadAnswer, loadQuery } from '@plot-armor/protocol/adventures';
import { FILE_LIMITS, mustBeWithin } from '@plot-armor/protocol/file-faults';
import { writeRoomFile } from '@plot-armor/protocol/room-file';
import { ADVENTURE_PARTS } from '@plot-armor/protocol/table-parts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { html } from '../files/html';
import { importRoom } from '../files/import-room';
import { loadAdventure } from '../files/load-adventure';
import { writeLogFile } from '../files/log-file';
import { markdown } from '../files/markdown';
import { pictureReader } from '../pictures/in-files';
import { rateLimit, RATES } from '../rates';
import { RequestError } from '../request-error';
import { checkGm } from '../rooms/keys';
import { walkLog } from '../rooms/log';
import { pacer } from '../turns';
import { checkRoomPassword, KEYED, REFUSALS, type Routes, visit, WITH_PASSWORD } from './request';
import { declaredLength, discardRest, slicesOf, stream } from './transfers';

export function fileRoutes(app: Routes, context: Context): void {
  const { store, settings, transfers, reads, stopping } = context;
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

  /** Reads a file of at most `mostBytes`, once there is a place for it. */
  async function receive<Answer>(
    { raw, ip }: FastifyRequest,
    mostBytes: number,
    read: (chunks: AsyncIterable<Buffer>, checkWanted: () => void) => Promise<Answer>,
  ): Promise<Answer> {
    const { socket } = raw;
    function checkWanted(bytes = 0): void {
      stopping.throwIfAborted();
      if (socket.destroyed) throw new RequestError('malformed');
      if (settings.rateLimits && !mayImport(ip, bytes / 1e6)) throw new RequestError('rate_limited');
    }
    async function* counted(): AsyncGenerator<Buffer> {
      for await (const chunk of slicesOf(raw)) {
        checkWanted(chunk.length);
        yield chunk;
      }
    }
    mustBeWithin(declaredLength(raw), mostBytes);
    const answer = transfers.imports(ip, () => read(counted(), checkWanted));
    importing.add(answer);
    return answer.finally(() => importing.delete(answer));
  }

  app.get(
    '/api/rooms/:roomId/export',
    { schema: { ...KEYED, summary: 'The room as one file, as the key may see it' }, config },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      return reads.run(request, { room, pass }, 'export', (source) => {
        const whole = { state: source.state, pages: walkLog(source), picture: pictureReader(store, room.id) };
        return download(reply, room.id, 'room.json', 'application/json', writeRoomFile(whole, pass.seatId));
      });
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
        return reads.run(request, { room, pass }, 'wording', async (source) => {
          const pieces = await writeLogFile(room, source, { story, episode, seatId, locale, style });
          return download(reply, room.id, style.name, style.type, pieces);
        });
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
      const answer = receive(request, FILE_LIMITS.roomBytes, (chunks, checkWanted) =>
        importRoom(context.rooms, chunks, request.ip, checkWanted),
      );
      return reply.code(201).send(await answer.finally(() => discardRest(request.raw)));
    },
  );

  app.get(
    '/api/rooms/:roomId/adventure',
    {
      schema: {
        ...KEYED,
        summary: 'What the GM has prepared, as an adventure file',
        querystring: adventureQuery,
      },
      config,
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      const { id, state } = room;
      checkGm(state, pass);
      const { parts = ADVENTURE_PARTS, ...choice } = request.query;
      const stored = new Set(await store.pictures.ids(id));
      const adventure = await adventureOf({ view: state.view, stored, makeWay: pacer(), ...choice }, parts);
      const pieces = writeAdventureFile(adventure, pictureReader(store, id));
      return download(reply, id, 'adventure.json', 'application/json', pieces);
    },
  );

  app.post(
    '/api/rooms/:roomId/adventure',
    {
      schema: {
        ...KEYED,
        summary: 'Add an adventure file, sent as the whole body, as the GM',
        querystring: loadQuery,
        consumes: ['application/json'],
        response: { 200: loadAnswer, ...REFUSALS },
      },
      config,
    },
    async (request) => {
      try {
        const { room, pass } = await visit(context, request);
        checkGm(room.state, pass);
        return await receive(request, FILE_LIMITS.adventureBytes, (chunks) =>
          loadAdventure(room, { pass, address: request.ip }, chunks, request.query),
        );
      } finally {
        discardRest(request.raw);
      }
    },
  );
}
