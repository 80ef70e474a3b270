import { matchLocale } from '@plot-armor/messages';
import {
  DISCORD_TOPICS,
  type DiscordAnswer,
  discordAnswer,
  discordBody,
  discordUserBody,
} from '@plot-armor/protocol';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../context';
import { readUserId, readWebhookUrl } from '../discord/address';
import type { Discord } from '../discord/discord';
import { RATES } from '../rates';
import { RequestError } from '../request-error';
import { checkHost, type Pass, seatOf } from '../rooms/keys';
import { KEYED, REFUSALS, type Routes, visit } from './request';

const PATH = '/api/rooms/:roomId/discord';

export function discordRoutes(app: Routes, context: Context): void {
  const { settings, store } = context;
  const schema = { ...KEYED, response: { 200: discordAnswer, ...REFUSALS } };
  const config = { rateLimit: RATES.webhooksPerAddress };

  function discord(): Discord {
    if (!context.discord) throw new RequestError('discord_off');
    return context.discord;
  }

  /** Never with the webhook's address, which not even its host reads back. */
  async function answer(roomId: string, pass: Pass): Promise<DiscordAnswer> {
    const seatId = seatOf(pass);
    const webhook = context.discord && (await store.discord.webhook(roomId));
    const seat = (await store.discord.seats(roomId)).find((each) => each.seatId === seatId);
    return {
      available: context.discord !== undefined,
      webhook: webhook
        ? {
            status: webhook.status,
            topics: webhook.topics,
            language: webhook.language,
            watchLink: webhook.watchOrigin !== null,
          }
        : null,
      userId: seat?.userId ?? null,
    };
  }

  function originOf({ headers, protocol, host }: FastifyRequest): string {
    const seen = URL.parse(headers.origin ?? '') ?? URL.parse(`${protocol}://${host}`);
    if (settings.publicUrl) return settings.publicUrl;
    if (!seen || !/^https?:\/\/[\w.:[\]-]{1,260}$/.test(seen.origin)) throw new RequestError('malformed');
    return seen.origin;
  }

  app.get(PATH, { schema: { ...schema, summary: 'What goes to Discord, for a seat' } }, async (request) => {
    const { room, pass } = await visit(context, request);
    return answer(room.id, pass);
  });

  app.post(
    PATH,
    {
      schema: {
        ...schema,
        summary: "Post the table's public news to a webhook, as the host",
        body: discordBody,
      },
      config,
    },
    async (request) => {
      const { room, pass } = await visit(context, request);
      checkHost(room.state, pass);
      const { url, topics, language, watchLink } = request.body;
      if (url === null) {
        await (context.discord?.webhooks ?? store.discord).remove(room.id);
        return answer(room.id, pass);
      }
      const { webhooks } = discord();
      const known = await store.discord.webhook(room.id);
      const target = url === undefined ? known : { ...readWebhookUrl(url), status: 'ok' as const };
      if (!target) throw new RequestError('not_a_webhook');
      await webhooks.save({
        ...target,
        roomId: room.id,
        topics: topics ?? known?.topics ?? [...DISCORD_TOPICS],
        language: matchLocale(language ?? known?.language ?? request.headers['accept-language']),
        watchOrigin: watchLink
          ? originOf(request)
          : watchLink === false
            ? null
            : (known?.watchOrigin ?? null),
      });
      return answer(room.id, pass);
    },
  );

  app.post(
    `${PATH}/test`,
    {
      schema: { ...schema, summary: "Post a test, as the host, and get the webhook's status after it" },
      config,
    },
    async (request) => {
      const { room, pass } = await visit(context, request);
      checkHost(room.state, pass);
      const webhook = await store.discord.webhook(room.id);
      if (!webhook) throw new RequestError('not_a_webhook');
      await discord().test(room, webhook);
      return answer(room.id, pass);
    },
  );

  app.put(
    `${PATH}/me`,
    { schema: { ...schema, summary: "Say whom to ping on this seat's turn", body: discordUserBody } },
    async (request) => {
      const { room, pass } = await visit(context, request);
      const { userId } = request.body;
      await store.discord.setUser(room.id, seatOf(pass), userId === null ? null : readUserId(userId));
      return answer(room.id, pass);
    },
  );
}
