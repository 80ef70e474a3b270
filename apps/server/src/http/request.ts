import { problemAnswer } from '@plot-armor/protocol';
import type * as fastify from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Context } from '../context';
import { RequestError } from '../request-error';
import { type Pass, passFor, sameSecret } from '../rooms/keys';
import type { Room } from '../rooms/room';

export type Routes = fastify.FastifyInstance<
  fastify.RawServerDefault,
  fastify.RawRequestDefaultExpression,
  fastify.RawReplyDefaultExpression,
  fastify.FastifyBaseLogger,
  ZodTypeProvider
>;

type Request = Pick<fastify.FastifyRequest, 'headers' | 'params'>;

export const roomParams = z.object({ roomId: z.string() });
/** Spread into the schema of a route that takes a room's key. */
export const KEYED = { params: roomParams, security: [{ key: [] }] };
export const REFUSALS = { '4xx': problemAnswer, '5xx': problemAnswer };
export const DONE = { 204: z.undefined(), ...REFUSALS };

/** Spread into the schema of a route that makes a room. The password is needed only where the server has one. */
export const WITH_PASSWORD = { security: [{ password: [] }, {}] as Record<string, string[]>[] };

export function bearer({ headers }: Request): string {
  return /^bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
}

/** The room of the request's address, caught up, and who its key says is asking. */
export async function visit({ rooms }: Context, request: Request): Promise<{ room: Room; pass: Pass }> {
  const room = await rooms.open((request.params as { roomId: string }).roomId);
  return { room, pass: passFor(room, bearer(request)) };
}

/** For every route that makes a room. The password may be percent-encoded, as headers cannot hold all letters. */
export function checkRoomPassword(
  { settings: { roomPassword } }: Context,
  request: Request,
  given = bearer(request),
): void {
  if (roomPassword === undefined) return;
  const forms = [roomPassword, encodeURIComponent(roomPassword)];
  if (!forms.some((form) => sameSecret(form, given))) throw new RequestError('wrong_password');
}
