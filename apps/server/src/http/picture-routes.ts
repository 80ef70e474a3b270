import type { IncomingMessage } from 'node:http';
import { LIMITS, musicAnswer, pictureAnswer, picturesAnswer } from '@plot-armor/protocol';
import { isHost, isMusic, MUSIC_PREFIX } from '@plot-armor/referee';
import type { FastifyRequest } from 'fastify';
import parseRange from 'range-parser';
import { z } from 'zod';
import type { Context } from '../context';
import { addToLibrary, listPictures, removePicture, storePicture } from '../pictures/library';
import { checkMusic, musicType } from '../pictures/music';
import { toWebp } from '../pictures/to-webp';
import { RATES } from '../rates';
import { RequestError } from '../request-error';
import { isRoomId, newPictureId, seatOf } from '../rooms/keys';
import { PIECE } from '../store/picture-store';
import { KEYED, REFUSALS, roomParams, type Routes, visit } from './request';
import { declaredLength, discardRest, slicesOf, stream } from './transfers';

/** What differs between the two kinds of upload. */
const KINDS = {
  picture: { prefix: '', admit: toWebp, tooLarge: 'picture_too_large', hostOnly: false },
  music: { prefix: MUSIC_PREFIX, admit: checkMusic, tooLarge: 'music_too_large', hostOnly: true },
} as const;
type Kind = (typeof KINDS)[keyof typeof KINDS];

/** Enough of a file to tell its format. */
const HEAD_BYTES = 4100;

/**
 * The one range that a request asks for, if it does. A player reads an open range no faster than it plays, and would
 * hold one of the room's few transfers for minutes, so it gets one piece and asks again.
 */
function rangeOf(header: string | undefined, size: number): parseRange.Range | 'outside' | undefined {
  const ranges = parseRange(size, header ?? '', { combine: true });
  if (ranges === -1) return 'outside';
  if (ranges === -2 || ranges.type !== 'bytes' || ranges.length > 1) return undefined;
  const { start, end } = ranges[0]!;
  return { start, end: header?.endsWith('-') ? Math.min(end, start + PIECE - 1) : end };
}

async function readUpload(body: IncomingMessage, { tooLarge }: Kind): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of slicesOf(body)) {
    if ((bytes += chunk.length) > LIMITS.pictureBytes) throw new RequestError(tooLarge);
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

  /** Stores a request's file and gives its id. With a `name`, it goes in the library. */
  async function receive(request: FastifyRequest, kind: Kind, name?: string): Promise<string> {
    try {
      const { room, pass } = await visit(context, request);
      const seatId = seatOf(pass);
      if (kind.hostOnly && !isHost(room.state.view, seatId)) throw new RequestError({ code: 'forbidden' });
      if (declaredLength(request.raw) > LIMITS.pictureBytes) throw new RequestError(kind.tooLarge);
      const id = kind.prefix + newPictureId();
      await transfers.uploads(room.id, async () => {
        await room.storage.checkRoom(room);
        await storePicture(
          room,
          seatId,
          id,
          await kind.admit(await readUpload(request.raw, kind)),
          request.ip,
        );
      });
      if (name !== undefined) await addToLibrary(room, pass, id, name);
      return id;
    } finally {
      discardRest(request.raw);
    }
  }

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
    async (request, reply) =>
      reply.code(201).send({ pictureId: await receive(request, KINDS.picture, request.query.name) }),
  );

  app.post(
    '/api/rooms/:roomId/music',
    {
      schema: {
        ...KEYED,
        summary: 'Upload an MP3, M4A, FLAC or WAV as the whole body, as the GM or the host',
        querystring: z.object({ name: z.string().default('').describe('Its name in the library') }),
        consumes: ['audio/mpeg', 'audio/mp4', 'audio/flac', 'audio/wav'],
        response: { 201: musicAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.picturesPerAddress },
    },
    async (request, reply) =>
      reply.code(201).send({ musicId: await receive(request, KINDS.music, request.query.name) }),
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
        summary: 'A picture as WebP, or a track, whole or a range of it. Its id is its key',
        params: roomParams.extend({ pictureId: z.string() }),
      },
    },
    async ({ params: { roomId, pictureId: id }, headers }, reply) => {
      const most = isMusic(id) ? HEAD_BYTES : PIECE;
      const first = isRoomId(roomId) && /^[\w-]+$/.test(id) && (await pictures.piece(roomId, id, 0, most));
      if (!first) throw new RequestError('not_found');
      const { size } = first;
      const range = rangeOf(headers.range, size);
      if (range === 'outside') return reply.code(416).header('content-range', `bytes */${size}`).send();
      const { start, end } = range ?? { start: 0, end: size - 1 };
      if (range) reply.code(206).header('content-range', `bytes ${start}-${end}/${size}`);
      reply.type(isMusic(id) ? await musicType(first.bytes) : 'image/webp').headers({
        'cache-control': 'private, max-age=31536000, immutable',
        'accept-ranges': 'bytes',
        // A browser joins cached ranges only under a validator, and an id's bytes never change.
        etag: '"1"',
        'content-length': end + 1 - start,
      });
      if (end < first.bytes.length) return reply.send(first.bytes.subarray(start, end + 1));
      return stream(reply, transfers.pictures, roomId, piecesOf(roomId, id, start, end + 1));
    },
  );

  async function* piecesOf(roomId: string, id: string, from: number, to: number): AsyncGenerator<Buffer> {
    for (let start = from; start < to;) {
      const piece = await pictures.piece(roomId, id, start, to - start);
      if (!piece) throw new RequestError('not_found');
      yield piece.bytes;
      start += piece.bytes.length;
    }
  }
}
