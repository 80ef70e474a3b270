import {
  type EpisodeAnswer,
  episodeAnswer,
  episodeQuery,
  isShareKey,
  LIMITS,
  type LogAnswer,
  logAnswer,
  logQuery,
  searchQuery,
  shareAnswer,
  shareBody,
  sharedAnswer,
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
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { RATES } from '../rates';
import { jsonChunks } from '../json';
import { RequestError } from '../request-error';
import { checkDirector, checkGm, checkPass, type Pass } from '../rooms/keys';
import { onlyPinned, type Page, readPage, writePage } from '../rooms/log';
import { findEpisodes, viewAfter } from '../rooms/past';
import type { Room } from '../rooms/room';
import { searchLog } from '../rooms/search';
import { checkShareKey, makeShareKey, openShare, type Share, withinShare } from '../rooms/shares';
import { bearer, KEYED, REFUSALS, type Routes, visit } from './request';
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
  const { reads } = context;

  /** As `visit`, for a request that comes with a share key. */
  async function visitShare(
    request: FastifyRequest<{ Params: { roomId: string } }>,
  ): Promise<{ room: Room; pass: Pass; share: Share }> {
    const room = await context.rooms.open(request.params.roomId);
    return { room, ...checkShareKey(room, bearer(request)) };
  }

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
        summary: 'A page of the log, oldest first. A share key reads only its own stretch',
        response: { 200: logAnswer, ...REFUSALS },
        querystring: logQuery,
      },
    },
    async (request, reply) => {
      const shared = isShareKey(bearer(request)) ? await visitShare(request) : undefined;
      const { room, pass } = shared ?? (await visit(context, request));
      const { as, after, before, limit = LIMITS.logPage, types, pinned } = request.query;
      const asked: Page = {
        after,
        before,
        newestFirst: before !== undefined && after === undefined,
        limit: Math.min(limit, LIMITS.logPage),
        ...(types !== undefined && typesNamed(types)),
      };
      return reads.run(request, { room, pass }, 'page', async (source) => {
        const allowed = shared ? await withinShare(source, shared.share, asked) : asked;
        const page = pinned ? onlyPinned(source.state, allowed) : allowed;
        const pieces = writePage(source, viewerOf(source.state, pass, as), page);
        return stream(reply.type(JSON_TYPE), context.transfers.pages, room.id, pieces);
      });
    },
  );

  app.get(
    '/api/rooms/:roomId/search',
    {
      schema: {
        ...KEYED,
        summary: 'The events whose words hold a text, newest first',
        response: { 200: logAnswer, ...REFUSALS },
        querystring: searchQuery,
      },
    },
    async (request): Promise<LogAnswer<WireEvent>> => {
      const { room, pass } = await visit(context, request);
      const events = await reads.run(request, { room, pass }, 'search', (source) =>
        searchLog(source, viewerOf(source.state, pass, request.query.as), request.query),
      );
      return { events: events.map(toWire) };
    },
  );

  app.post(
    '/api/rooms/:roomId/shares',
    {
      schema: {
        ...KEYED,
        summary: 'A key to the replay of one finished duel or episode, for a seat',
        body: shareBody,
        response: { 201: shareAnswer, ...REFUSALS },
      },
    },
    async (request, reply) => {
      const { room, pass } = await visit(context, request);
      const shareKey = await reads.run(request, { room, pass }, 'page', (source) =>
        makeShareKey(source, { room, pass, address: request.ip }, request.body),
      );
      return reply.code(201).send({ shareKey });
    },
  );

  app.get(
    '/api/rooms/:roomId/shared',
    {
      schema: {
        ...KEYED,
        summary: 'What a share key opens, and the public table from which its replay starts',
        response: { 200: sharedAnswer, ...REFUSALS },
      },
      config: { rateLimit: RATES.exportsPerAddress },
    },
    async (request) => {
      const { room, pass, share } = await visitShare(request);
      return reads.run(request, { room, pass }, 'fold', (source) => openShare(room, source, share));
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
      const viewer = (): Viewer => viewerOf(room.state, pass, request.query.as);
      viewer();
      return reads.run(request, { room, pass }, 'fold', async (source) => {
        const episode = (await findEpisodes(source, request.query)).at(-1)!;
        const then = await viewAfter(room, source, episode.after);
        // The fold may have been long, so the key is checked again.
        return { ...episode, view: earlierView(then, room.state, viewer()) };
      });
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
