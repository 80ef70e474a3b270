import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import { LIMITS } from '@plot-armor/protocol';
import { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';
import { jsonSchemaTransform, serializerCompiler } from 'fastify-type-provider-zod';
import type { Context } from '../context';
import { VERSION } from '../installation';
import { RATES, RequestCounts } from '../rates';
import { RequestError } from '../request-error';
import type { Settings } from '../settings';
import { discordRoutes } from './discord-routes';
import { serveEmblems } from './emblem-routes';
import { asRefusal, refuse, validatorCompiler } from './errors';
import { fileRoutes } from './file-routes';
import { type Pages, securityHeaders, servePages } from './pages';
import { pictureRoutes } from './picture-routes';
import { pushRoutes } from './push-routes';
import { readRoutes } from './read-routes';
import { roomRoutes } from './room-routes';
import { seatRoutes } from './seat-routes';
import { serverRoutes } from './server-routes';
import { newsRoutes, tableRoutes } from './table-routes';

const ROUTES = [
  serverRoutes,
  roomRoutes,
  seatRoutes,
  tableRoutes,
  newsRoutes,
  readRoutes,
  pictureRoutes,
  fileRoutes,
  discordRoutes,
  pushRoutes,
];

/** A route that names what it `consumes` reads its body itself, so it has no schema from which to describe it. */
const describeRoute: typeof jsonSchemaTransform = (route) => {
  const { schema, url } = jsonSchemaTransform(route);
  const body = { type: 'string', format: 'binary', description: 'The file, as it is' };
  return { url, schema: route.schema?.consumes ? { ...schema, body } : schema };
};

export function httpOptions({ trustProxy }: Settings): Omit<FastifyServerOptions, 'logger'> {
  return {
    trustProxy,
    bodyLimit: LIMITS.messageBytes,
    // Fastify's own request log has whole addresses in it, and a picture's address is a secret.
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: (_, request, reply) => void refuse(request, reply, new RequestError('not_found')),
  };
}

export async function serveHttp(app: FastifyInstance, context: Context, pages: Pages | null): Promise<void> {
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  app.setErrorHandler((error, request, reply) => refuse(request, reply, context.report(asRefusal(error))));
  app.addHook(
    'onResponse',
    async ({ log, method, routeOptions }, { statusCode: status, elapsedTime: ms }) => {
      log.debug({ method, route: routeOptions.url, status, ms }, 'request');
    },
  );
  await securityHeaders(app, pages);
  serveEmblems(app);
  await servePages(app, pages, context.settings.publicUrl);

  await app.register(async (api) => {
    api.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));
    if (context.settings.rateLimits) {
      const errorResponseBuilder = (): RequestError => new RequestError('rate_limited');
      await api.register(rateLimit, {
        ...RATES.requestsPerAddress,
        store: RequestCounts,
        errorResponseBuilder,
      });
    }
    await api.register(swagger, {
      openapi: {
        openapi: '3.1.0',
        info: { title: 'Plot Armor', version: VERSION },
        components: {
          securitySchemes: {
            key: { type: 'http', scheme: 'bearer', description: "A seat's token, or the watch key" },
            password: {
              type: 'http',
              scheme: 'bearer',
              description: "The server's ROOM_PASSWORD, percent-encoded",
            },
          },
        },
      },
      transform: describeRoute,
    });
    // Each in a scope of its own, so that a body parser stays with the routes that asked for it.
    for (const routes of ROUTES)
      await api.register(async (scope) => routes(scope.withTypeProvider(), context));
  });
}
