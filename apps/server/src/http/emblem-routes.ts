// The drawings that cards show, from the game-icons.net set. They are public and alike for every room.
import type { FastifyInstance } from 'fastify';
import { RequestError } from '../request-error';

/** These are a card game publisher's design, a military insignia, and nothing to come across in a search. */
const LEFT_OUT = ['millenium-key', 'balkenkreuz', 'suicide'];
const CACHING = 'public, max-age=604800';

let drawings: Promise<Map<string, string>> | undefined;

/** The set takes several megabytes, so it is read when a page first asks for a drawing. */
function drawingsByName(): Promise<Map<string, string>> {
  drawings ??= import('@iconify-json/game-icons').then(({ icons: { icons } }) => {
    const kept = Object.entries(icons).filter(([name]) => !LEFT_OUT.includes(name));
    return new Map(kept.map(([name, { body }]) => [name, body]));
  });
  return drawings;
}

/** A pale drawing with a dark outline, which reads on the ground of any kind of card. */
function svgOf(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -16 544 544" width="544" height="544">
<linearGradient id="pale" x2="0" y2="1"><stop offset=".3" stop-color="#fff"/><stop offset="1" stop-color="#ffe2a8"/></linearGradient>
<g stroke="#150d2b" stroke-width="30" stroke-linejoin="round" paint-order="stroke">${body.replaceAll('currentColor', 'url(#pale)')}</g>
</svg>`;
}

export function serveEmblems(app: FastifyInstance): void {
  app.get('/emblems/names.json', async (_, reply) => {
    const names = [...(await drawingsByName()).keys()];
    return reply.header('cache-control', CACHING).send(names);
  });

  app.get<{ Params: { name: string } }>('/emblems/:name.svg', async ({ params }, reply) => {
    const body = (await drawingsByName()).get(params.name);
    if (!body) throw new RequestError('not_found');
    return reply.header('cache-control', CACHING).type('image/svg+xml').send(svgOf(body));
  });
}
