import { RequestError } from '../request-error';
import type { Webhook } from '../store/discord-store';

const HOST = /^((ptb|canary|www)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{1,20}\/[\w-]{1,200})\/?$/;

/** Discord's ids are signed 64-bit numbers, and it refuses a post that names a larger one. */
function isId(text: string): boolean {
  return /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 63n;
}

/** What is kept of a pasted URL. Its host is only checked: posts go where the operator's setting says. */
export function readWebhookUrl(text: string): Pick<Webhook, 'address' | 'threadId'> {
  const url = URL.parse(text.trim());
  const isDiscord = url?.protocol === 'https:' && HOST.test(url.host) && !url.username && !url.password;
  const address = isDiscord && PATH.exec(url.pathname)?.[1];
  const threadId = url?.searchParams.get('thread_id') ?? null;
  if (!address || !isId(address.split('/')[0]!) || !isId(threadId ?? '0'))
    throw new RequestError('not_a_webhook');
  return { address, threadId };
}

/** Takes the id by itself, or as a mention. */
export function readUserId(text: string): string {
  const id = /^(?:<@!?)?(\d{15,20})>?$/.exec(text.trim())?.[1];
  if (!id || !isId(id)) throw new RequestError('not_a_discord_id');
  return id;
}
