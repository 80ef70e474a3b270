import {
  type EpisodeAnswer,
  episodeAnswer,
  episodeQuery,
  LIMITS,
  type LogAnswer,
  logAnswer,
  logQuery,
  undoQuery,
  type ViewAnswer,
  viewAnswer,
  viewQuery,
} from '@plot-armor/protocol';
import {
  innerType,
  isSeated,
  spectator,
  toWire,
  type Viewer,
  type WireEvent,
  wireTypes,
} from '@plot-armor/referee';
import { earlierView, eventTypes, nextUndo, type State, viewFor } from '@plot-armor/referee/server';
import type { Context } from '../context';
import { RATES } from '../rates';
import { jsonChunks } from '../json';
import { RequestError } from '../request-error';
import { checkDirector, checkGm, checkPass, type Pass } from '../rooms/keys';
import { type Page, readPage, writePage } from '../rooms/log';
import { findEpisodes, viewAfter } from '../rooms/past';
import { KEYED, REFUSALS, type Routes, visit } from './request';
import { stream } from './transfers';

const JSON_TYPE = 'application/json; charset=utf-8';

/** The key's holder, or the person through whose eyes the GM asks to look. */
function viewerOf(state: State, pass: Pass, as: string | undefined): Viewer {
  checkPass(state, pass);
  if (as === undefined) return { seatId: pass.seatId };
  checkGm(state, pass);
  if (as === 'spectator') return spectator;
  if (!isSeated(state.view, as)) throw new RequestError({ code: 'not_found' });
  return { seatId: as, whispers: false };
}

/** A request names types as they are on the wire. */
function typesNamed(list: string): Pick<Page, 'types' | 'keep'> {
  const named = new Set(
    list.split(',').flatMap((name) => {
      const matches = eventTypes
        .flatMap(wireTypes)
        .filter((type) => (name.endsWith('.*') ? type.startsWith(name.slice(0, -1)) : name === type));
      if (matches.length > 0) return matches;
      throw new RequestError({ code: 'invalid', fields: [{ path: 'types', code: 'not_a_choice' }] });
    }),
  );
  return { types: new Set([...named].map(innerType)), keep: (event) => named.has(toWire(event).type) };
}

export function readRoutes(app: Routes, context: Context): void {
  app.get(
    '/api/rooms/:roomId/view',
    {
      schema: {
        ...KEYED,
        summary: 'The table as the key may see it',
        response: { 200: viewAnswer, ...REFUSALS },
        querystring: viewQuery,
      },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      const viewer = viewerOf(room.state, pass, request.query.as);
      const answer: ViewAnswer = {
        seq: room.state.seq,
        view: viewFor(room.state, viewer),
        you: viewer.seatId,
      };
      return stream(reply.type(JSON_TYPE), context.transfers.pages, room.id, jsonChunks(answer));
    },
  );

  app.get(
    '/api/rooms/:roomId/log',
    {
      schema: {
        ...KEYED,
        summary: 'A page of the log, oldest first',
        response: { 200: logAnswer, ...REFUSALS },
        querystring: logQuery,
      },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      const { as, after, before, limit = LIMITS.logPage, types } = request.query;
      const { id, store, state } = room;
      const pieces = writePage({ id, store, state }, viewerOf(state, pass, as), {
        after,
        before,
        newestFirst: before !== undefined && after === undefined,
        limit: Math.min(limit, LIMITS.logPage),
        ...(types !== undefined && typesNamed(types)),
      });
      return stream(reply.type(JSON_TYPE), context.transfers.pages, id, pieces);
    },
  );

  app.get(
    '/api/rooms/:roomId/episode',
    {
      schema: {
        ...KEYED,
        summary: 'Where an episode lies in the log, and the table as it began',
        response: { 200: episodeAnswer, ...REFUSALS },
        querystring: episodeQuery,
      },
      config: { rateLimit: RATES.exportsPerAddress },
    },
    async (request): Promise<EpisodeAnswer> => {
      const { room, pass } = await visit(context, request);
      viewerOf(room.state, pass, request.query.as);
      const episode = (await findEpisodes(room, request.query)).at(-1)!;
      const then = await viewAfter(room, episode.after);
      // The fold may have been long, so the key is checked again.
      return {
        ...episode,
        view: earlierView(then, room.state, viewerOf(room.state, pass, request.query.as)),
      };
    },
  );

  app.get(
    '/api/rooms/:roomId/undo',
    {
      schema: {
        ...KEYED,
        summary: 'What an undo would take back, for the GM, or for any seat at a table with none',
        querystring: undoQuery,
        response: { 200: logAnswer, ...REFUSALS },
      },
    },
    async (request): Promise<LogAnswer<WireEvent>> => {
      const { room, pass } = await visit(context, request);
      checkDirector(room.state, pass);
      const step = nextUndo(room.state, request.query.duelId);
      if (!step) return { events: [] };
      const page = { after: step.action - 1, before: Math.max(...step.seqs) + 1, limit: LIMITS.logPage };
      const events = await readPage(room, { seatId: pass.seatId }, page);
      return { events: events.filter(({ seq }) => step.seqs.includes(seq)).map(toWire) };
    },
  );
}
