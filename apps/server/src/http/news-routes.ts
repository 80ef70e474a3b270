import { newsAnswer, newsQuery } from '@plot-armor/protocol';
import type { Context } from '../context';
import { newsFor } from '../rooms/news';
import { bearer, KEYED, REFUSALS, type Routes } from './request';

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
