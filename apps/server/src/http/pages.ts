import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import { matchLocale } from '@plot-armor/messages';
import type { FastifyInstance } from 'fastify';
import { RequestError } from '../request-error';
import { linkPreview } from './link-preview';

export interface Pages {
  folder: string;
  /** The one page, which boots the app at any address. */
  html: string;
  build: string;
  /** The scripts and styles that the page needs at once, by a pattern for its address. */
  firstLoads: Record<string, string[]>;
}

/** Null when the pages are not built, as under `npm run dev`, where Vite serves them. */
export function readPages(folder: string): Pages | null {
  if (!existsSync(join(folder, 'index.html'))) return null;
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { version } = JSON.parse(read('_app/version.json')) as { version: string };
  const firstLoads = JSON.parse(read('_app/first-loads.json')) as Pages['firstLoads'];
  return { folder, html: read('index.html'), build: version, firstLoads };
}

/** With these in its head, a browser asks for all of a page's files together, and not one after another. */
function linksAhead({ html, firstLoads }: Pages, path: string): string {
  const [, files = []] = Object.entries(firstLoads).find(([pattern]) => new RegExp(pattern).test(path)) ?? [];
  return files
    .filter((file) => !html.includes(file))
    .map((file) => `<link href="/${file}" rel="${file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}">`)
    .join('');
}

function inlineScriptHashes(html: string): string[] {
  const scripts = [...html.matchAll(/<script>(.*?)<\/script>/gs)];
  return scripts.map(([, code]) => `'sha256-${createHash('sha256').update(code!).digest('base64')}'`);
}

export async function securityHeaders(app: FastifyInstance, pages: Pages | null): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...inlineScriptHashes(pages?.html ?? '')],
        // In old browsers, a polyfill for container queries rewrites our own style sheets into blobs.
        styleSrc: ["'self'", 'blob:'],
        styleSrcAttr: ["'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        fontSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // A table on a home network is plain http, where browsers complain of these. HSTS is the proxy's to set.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

export async function servePages(
  app: FastifyInstance,
  pages: Pages | null,
  publicUrl?: string,
): Promise<void> {
  if (pages) {
    await app.register(files, {
      root: pages.folder,
      index: false,
      wildcard: false,
      globIgnore: ['index.html', '**/*.{br,gz}'],
      preCompressed: true,
      cacheControl: false,
      setHeaders(reply, path) {
        const lasting = path.includes(`${sep}immutable${sep}`);
        reply.header('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
  app.setNotFoundHandler((request, reply) => {
    const path = request.url.split('?')[0]!;
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(api|_app|metrics)(\/|$)|\.\w+$/.test(path);
    if (!pages || !isPage) throw new RequestError('not_found');
    const asked = request.query as { lang?: unknown; preview?: unknown };
    const lang = matchLocale([asked.lang, request.headers['accept-language']]);
    const preview = linkPreview(
      publicUrl ?? `${request.protocol}://${request.host}`,
      matchLocale([asked.preview, lang]),
    );
    const html = pages.html
      .replace(/<html lang="[^"]*"/, `<html lang="${lang}"`)
      .replace('</head>', (end) => linksAhead(pages, path) + preview + end);
    return reply
      .headers({ 'cache-control': 'no-cache', vary: 'accept-language' })
      .type('text/html; charset=utf-8')
      .send(html);
  });
}
