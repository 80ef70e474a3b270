import { LIMITS, pictureAnswer } from '@plot-armor/protocol';
import { z } from 'zod';
import type { Context } from '../context';
import { toWebp } from '../pictures/to-webp';
import { RATES } from '../rates';
import { RequestError } from '../request-error';
import { isRoomId, newPictureId } from '../rooms/keys';
import { KEYED, REFUSALS, roomParams, type Routes, visit } from './request';

export function pictureRoutes(app: Routes, context: Context): void {
  const { pictures } = context.store;
  // What the file is decides, not what its sender calls it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));

  app.post(
    '/api/rooms/:roomId/pictures',
    {
      schema: {
        ...KEYED,
        summary: 'Upload a PNG, JPEG, WebP or GIF as the whole body',
        response: { 201: pictureAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.picturesPerAddress },
      bodyLimit: LIMITS.pictureBytes,
      // Before the body is read, so that a stranger cannot make the server hold one.
      async onRequest(request) {
        if ((await visit(context, request)).pass.seatId === null)
          throw new RequestError({ code: 'forbidden' });
      },
      errorHandler(error) {
        throw error.code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? new RequestError('picture_too_large') : error;
      },
    },
    async ({ params, body }, reply) => {
      if (!(body instanceof Buffer)) throw new RequestError('not_a_picture');
      const pictureId = newPictureId();
      if (!(await pictures.add(params.roomId, pictureId, await toWebp(body))))
        throw new RequestError('pictures_full');
      return reply.code(201).send({ pictureId });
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
      const webp = isRoomId(roomId) && /^[\w-]+$/.test(pictureId) && (await pictures.get(roomId, pictureId));
      if (!webp) throw new RequestError('not_found');
      return reply
        .type('image/webp')
        .header('cache-control', 'private, max-age=31536000, immutable')
        .send(webp);
    },
  );
}
