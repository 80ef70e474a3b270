// A browser's seats, kept in cookies because Safari erases a page's own storage after seven days away. The cookies
// go to these routes alone, which only hand them back to the page: no cookie authorises anything in a room.
import cookies from '@fastify/cookie';
import { LIMITS, newsAnswer, newsQuery, type TablesAnswer, tablesAnswer } from '@plot-armor/protocol';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { RequestError } from '../request-error';
import { isRoomId } from '../rooms/keys';
import { newsFor } from '../rooms/news';
import { bearer, DONE, KEYED, REFUSALS, roomParams, type Routes, visit } from './request';

const PATH = '/api/tables';
const COOKIE = { path: PATH, httpOnly: true, sameSite: 'strict' } as const;
/** The longest that Chrome keeps a cookie. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

/** One cookie for each table, so that two tabs never write over each other's. */
const cookieName = (roomId: string): string => `t${roomId}`;

function keptTables(request: FastifyRequest): TablesAnswer['tables'] {
  return Object.entries(request.cookies)
    .flatMap(([name, value]) => {
      const [, roomId, token, keptAt] = /^t(\w{16})=(\w{40})\.(\d{1,15})$/.exec(`${name}=${value}`) ?? [];
      return roomId && token ? { roomId, token, keptAt: Number(keptAt) } : [];
    })
    .sort((a, b) => b.keptAt - a.keptAt);
}

export async function tableRoutes(app: Routes, context: Context): Promise<void> {
  await app.register(cookies);

  app.get(
    PATH,
    { schema: { summary: "The seats that this browser's cookies hold", response: { 200: tablesAnswer } } },
    (request) => ({ tables: keptTables(request) }),
  );

  app.put(
    `${PATH}/:roomId`,
    {
      schema: { ...KEYED, summary: "Keep the key's seat in a cookie, for 400 days from now", response: DONE },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      if (pass.seatId === null) throw new RequestError({ code: 'forbidden' });
      const others = keptTables(request).filter(({ roomId }) => roomId !== room.id);
      for (const { roomId } of others.slice(LIMITS.keptTables - 1))
        reply.clearCookie(cookieName(roomId), COOKIE);
      // The page's own address tells whether there is TLS, whatever a proxy passes on.
      const secure = request.headers.origin?.startsWith('https:');
      return reply
        .setCookie(cookieName(room.id), `${bearer(request)}.${Date.now()}`, {
          ...COOKIE,
          secure,
          maxAge: LIFE_SECONDS,
        })
        .code(204)
        .send(undefined);
    },
  );

  app.delete(
    `${PATH}/:roomId`,
    {
      schema: {
        summary: "Forget a table's cookie. The seat stays as it is",
        params: roomParams,
        response: DONE,
      },
    },
    async ({ params: { roomId } }, reply) => {
      if (isRoomId(roomId)) reply.clearCookie(cookieName(roomId), COOKIE);
      return reply.code(204).send(undefined);
    },
  );
}

/** What the home page says of each of those tables. */
export function newsRoutes(app: Routes, { rooms }: Context): void {
  app.get(
    '/api/rooms/:roomId/news',
    {
      schema: {
        ...KEYED,
        summary: 'For a seat, whose move it is and how much is new',
        querystring: newsQuery,
        response: { 200: newsAnswer, ...REFUSALS },
      },
    },
    (request) => newsFor(rooms, request.params.roomId, bearer(request), request.query.after),
  );
}
