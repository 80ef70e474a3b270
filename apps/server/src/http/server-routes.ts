import { serverAnswer } from '@plot-armor/protocol';
import { z } from 'zod';
import type { Context } from '../context';
import { VERSION } from '../installation';
import { REFUSALS, type Routes } from './request';

export function serverRoutes(app: Routes, { settings, store }: Context): void {
  const health = { 200: z.object({ ok: z.literal(true) }), ...REFUSALS };
  app.get(
    '/healthz',
    { config: { rateLimit: false }, schema: { summary: 'Whether the database answers', response: health } },
    async () => {
      await store.rooms.ping();
      return { ok: true as const };
    },
  );

  app.get(
    '/api/server',
    { schema: { summary: 'About this server', response: { 200: serverAnswer } } },
    () => ({
      version: VERSION,
      publicUrl: settings.publicUrl ?? null,
      passwordRequired: settings.roomPassword !== undefined,
    }),
  );

  app.get('/api/openapi.json', { schema: { summary: 'This description' } }, () => app.swagger());
}
