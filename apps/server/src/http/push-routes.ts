import { matchLocale } from '@plot-armor/messages';
import { pushAnswer, pushBody, stopPushBody } from '@plot-armor/protocol';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { readSubscription } from '../push/subscription';
import { RequestError } from '../request-error';
import { seatOf } from '../rooms/keys';
import { DONE, KEYED, REFUSALS, type Routes, visit } from './request';

const PATH = '/api/rooms/:roomId/push';

export function pushRoutes(app: Routes, context: Context): void {
  const { push, settings, store } = context;

  /** The server's public https address, if it has one. */
  function siteOf({ headers }: FastifyRequest): string | null {
    const addresses = [settings.publicUrl, headers.origin];
    return (
      addresses.find((text) => /^https:\/\/[a-z\d.-]{1,200}\.[a-z]{2,50}(:\d{1,4})?$/.test(text ?? '')) ??
      null
    );
  }

  app.get(
    '/api/push',
    {
      schema: {
        summary: 'The key with which a browser subscribes to web push',
        response: { 200: pushAnswer, ...REFUSALS },
      },
    },
    async () => ({ publicKey: (await push?.keys())?.publicKey ?? null }),
  );

  app.put(
    PATH,
    { schema: { ...KEYED, summary: "Push this seat's turns to a device", body: pushBody, response: DONE } },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      const seat = { roomId: room.id, seatId: seatOf(pass), tokenHash: pass.proof, madeSeq: room.state.seq };
      if (!push) throw new RequestError('push_off');
      await push.subscribe({
        ...seat,
        ...readSubscription(request.body),
        language: matchLocale(request.headers['accept-language']),
        site: siteOf(request),
      });
      return reply.code(204).send(undefined);
    },
  );

  app.delete(
    PATH,
    {
      schema: {
        ...KEYED,
        summary: "Stop this seat's pushes to a device",
        body: stopPushBody,
        response: DONE,
      },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      await store.push.remove({
        ...request.body,
        roomId: room.id,
        seatId: seatOf(pass),
        tokenHash: pass.proof,
      });
      return reply.code(204).send(undefined);
    },
  );
}
