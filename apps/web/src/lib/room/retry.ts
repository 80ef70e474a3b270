import type { Result } from '@plot-armor/client';
import { recall, remember } from '$lib/ui/storage';

/** The seat that the secret stands for is no longer this browser's to get. */
const SPENT = ['wrong_key', 'forbidden'];

/** For a browser whose storage is blocked. */
const unanswered = new Map<string, string>();

function newSecret(): string {
  // `randomUUID` is missing on plain http.
  return crypto.getRandomValues(new Uint32Array(6)).join('-').padEnd(22, '-');
}

/**
 * Sends a request that makes a room or a seat. Until it succeeds, every try for the same purpose carries the same
 * secret, across a reload too, so that a try whose answer was lost makes nothing twice.
 */
export async function retriable<Value>(
  purpose: string,
  request: (secret: string) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const key = `secret:${purpose}`;
  const secret = unanswered.get(key) ?? recall<string>(key) ?? newSecret();
  remember(key, secret);
  if (recall(key) !== secret) unanswered.set(key, secret);
  const answer = await request(secret);
  if (answer.ok || SPENT.includes(answer.error.code)) {
    unanswered.delete(key);
    remember(key, undefined);
  }
  return answer;
}
