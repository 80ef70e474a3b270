import type { IncomingMessage } from 'node:http';
import { LIMITS, pictureAnswer, picturesAnswer } from '@plot-armor/protocol';
import { z } from 'zod';
import type { Context } from '../context';
import { addToLibrary, listPictures, removePicture, storePicture } from '../pictures/library';
import { toWebp } from '../pictures/to-webp';
import { RATES } from '../rates';
import { RequestError } from '../request-error';
import { isRoomId, seatOf } from '../rooms/keys';
import { KEYED, REFUSALS, roomParams, type Routes, visit } from './request';
import { chunksOf, declaredLength, discardRest, stream } from './transfers';

async function readUpload(body: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunksOf(body)) {
    if ((bytes += chunk.length) > LIMITS.pictureBytes) throw new RequestError('picture_too_large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function pictureRoutes(app: Routes, context: Context): void {
  const {
    store: { pictures },
    transfers,
  } = context;
  // What the file is decides, not what its sender calls it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_, __, done) => done(null));

  app.post(
    '/api/rooms/:roomId/pictures',
    {
      schema: {
        ...KEYED,
        summary: 'Upload a PNG, JPEG, WebP or GIF as the whole body',
        querystring: z.object({
          name: z.string().optional().describe('Puts it in the library, under this name'),
        }),
        consumes: ['image/png', 'image/jpeg', 'image/webp', 'image/gif'],
        response: { 201: pictureAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.picturesPerAddress },
    },
    async (request, reply) => {
      try {
        const { room, pass } = await visit(context, request);
        const seatId = seatOf(pass);
        if (declaredLength(request.raw) > LIMITS.pictureBytes) throw new RequestError('picture_too_large');
        const pictureId = await transfers.uploads(room.id, async () => {
          await room.storage.checkRoom(room);
          return storePicture(room, seatId, await toWebp(await readUpload(request.raw)), request.ip);
        });
        const { name } = request.query;
        if (name !== undefined) await addToLibrary(room, pass, pictureId, name);
        return reply.code(201).send({ pictureId });
      } finally {
        discardRest(request.raw);
      }
    },
  );

  app.get(
    '/api/rooms/:roomId/pictures',
    {
      schema: {
        ...KEYED,
        summary: 'The pictures that a seat has uploaded or been shown, with their sizes',
        response: { 200: picturesAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.exportsPerAddress },
    },
    async (request) => {
      const { room, pass } = await visit(context, request);
      return context.reads.run(request, { room, pass }, 'export', (source) =>
        listPictures(source, seatOf(pass)),
      );
    },
  );

  app.delete(
    '/api/rooms/:roomId/pictures/:pictureId',
    {
      schema: {
        ...KEYED,
        summary: 'Delete a picture, as the GM, the host or its uploader',
        params: roomParams.extend({ pictureId: z.string() }),
      },
      config: { rateLimit: RATES.picturesPerAddress },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      await removePicture(room, pass, request.params.pictureId);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/rooms/:roomId/pictures/:pictureId',
    {
      schema: {
        summary: 'A picture, as WebP. Its id is its key',
        params: roomParams.extend({ pictureId: z.string() }),
      },
    },
    async ({ params: { roomId, pictureId } }, reply) => {
      const first =
        isRoomId(roomId) && /^[\w-]+$/.test(pictureId) && (await pictures.piece(roomId, pictureId, 0));
      if (!first) throw new RequestError('not_found');
      const { size } = first;
      reply
        .type('image/webp')
        .headers({ 'cache-control': 'private, max-age=31536000, immutable', 'content-length': size });
      if (first.bytes.length === size) return reply.send(first.bytes);
      return stream(reply, transfers.pictures, roomId, piecesOf(roomId, pictureId, size));
    },
  );

  async function* piecesOf(roomId: string, id: string, size: number): AsyncGenerator<Buffer> {
    for (let start = 0; start < size;) {
      const piece = await pictures.piece(roomId, id, start);
      if (!piece) throw new RequestError('not_found');
      yield piece.bytes;
      start += piece.bytes.length;
    }
  }
}
