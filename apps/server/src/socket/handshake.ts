import { hash } from 'node:crypto';
import proxyAddr from '@fastify/proxy-addr';
import { matchLocale } from '@plot-armor/messages';
import { LIMITS } from '@plot-armor/protocol';
import type { Context } from '../context';
import { rateLimit, RATES } from '../rates';
import { RequestError } from '../request-error';
import { type Pass, passFor } from '../rooms/keys';
import type { Crowds } from './crowds';
import type { Presences } from './presence';
import { linkOf } from './engine-io';
import type { TableServer } from './types';

type CheckSpace = (roomId: string, pass: Pass) => void;

/** Asked at the handshake, and again on entering, as many handshakes can pass before any of them is counted. */
export function spaceCheck(crowds: Crowds, presences: Presences): CheckSpace {
  return (roomId, { seatId }) => {
    if (seatId === null) {
      if (presences.of(roomId).spectators >= LIMITS.spectators) throw new RequestError('too_many_spectators');
    } else if ((crowds.of(roomId).get(seatId)?.size ?? 0) >= LIMITS.socketsPerSeat) {
      throw new RequestError('too_many_tabs');
    }
  };
}

/** Checks each handshake against the room as it is in the log now. */
export function checkHandshakes(io: TableServer, context: Context, checkSpace: CheckSpace): void {
  const { settings, rooms, report } = context;
  const mayConnect = rateLimit(RATES.handshakesPerAddress);

  io.use(async (socket, next) => {
    const { roomId, token, browser, ...asked } = socket.handshake.auth as Record<string, unknown>;
    const locale = matchLocale(asked.locale ?? socket.handshake.headers['accept-language']);
    try {
      const address = proxyAddr(socket.request, settings.trustProxy);
      if (settings.rateLimits && !mayConnect(address)) throw new RequestError('rate_limited');
      if (typeof roomId !== 'string' || typeof token !== 'string') throw new RequestError('wrong_key');
      const room = await rooms.open(roomId);
      const pass = passFor(room, token);
      checkSpace(roomId, pass);
      const voter = hash(
        'sha256',
        typeof browser === 'string' && browser ? browser : socket.id,
        'base64url',
      ).slice(0, 12);
      const compact = asked.compact === true;
      socket.data = { room, pass, address, voter, locale, compact, link: linkOf(socket.conn), unanswered: 0 };
      next();
    } catch (error) {
      const data = report(error).problem(locale);
      next(Object.assign(new Error(data.message), { data }));
    }
  });
}
