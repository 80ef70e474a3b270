import type { DiscordStatus } from '@plot-armor/protocol';
import { VERSION } from '../installation';
import type { Webhook } from '../store/discord-store';
import type { Post } from './posts';

export interface Answer {
  /** `limited` is Discord's word that it has not posted, and the only answer after which a post is sent again. */
  outcome: DiscordStatus | 'limited';
  /** How long to leave this webhook alone, or with `global` all of them. */
  waitMs: number;
  global?: boolean;
  /** Discord bans a host that gets too many answers of this kind. */
  refused?: boolean;
}

export interface Route {
  apiUrl: string;
  signal: AbortSignal;
}

const NO_PREVIEWS = 1 << 2;
const FORUM_NEEDS_THREAD = 220001;
/** An unknown channel, an unknown webhook and an invalid token. Any other refusal may pass, as a locked thread does. */
const GONE_CODES: unknown[] = [10003, 10015, 50027];

function millisecondsIn(...seconds: unknown[]): number {
  return 1000 * (seconds.map((each) => Number(each ?? NaN)).find((each) => each >= 0) ?? 1);
}

async function read(response: Response): Promise<Answer> {
  const { status, headers } = response;
  const body = (await response.json().catch(() => null)) as Record<string, unknown> | null;
  const resetAfter = headers.get('x-ratelimit-reset-after');
  if (status === 429) {
    const waitMs = millisecondsIn(body?.retry_after, headers.get('retry-after'), resetAfter);
    return { outcome: 'limited', waitMs, global: body?.global === true };
  }
  const waitMs = headers.get('x-ratelimit-remaining') === '0' ? millisecondsIn(resetAfter) : 0;
  if (response.ok) return { outcome: 'ok', waitMs };
  if (body?.code === FORUM_NEEDS_THREAD) return { outcome: 'needsThread', waitMs };
  if (GONE_CODES.includes(body?.code)) return { outcome: 'gone', waitMs };
  return { outcome: 'failing', waitMs, refused: [401, 403, 404].includes(status) };
}

/** One request. It never throws, as an error could carry the webhook's address into the server's log. */
export function send({ apiUrl, signal }: Route, { address, threadId }: Webhook, post: Post): Promise<Answer> {
  const query = new URLSearchParams({ wait: 'true', ...(threadId && { thread_id: threadId }) });
  return fetch(`${apiUrl}/webhooks/${address}?${query}`, {
    method: 'POST',
    redirect: 'manual',
    signal,
    headers: { 'content-type': 'application/json', 'user-agent': `DiscordBot (plot-armor, ${VERSION})` },
    body: JSON.stringify({
      content: post.content,
      allowed_mentions: post.ping ? { users: [post.ping] } : { parse: [] },
      flags: NO_PREVIEWS,
    }),
  }).then(read, () => ({ outcome: 'failing', waitMs: 0 }));
}
