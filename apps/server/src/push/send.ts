import { encrypt, getVapidHeaders } from 'web-push';
import type { PushKeys, Subscription } from '../store/push-store';

/** What the service worker shows. */
export interface PushMessage {
  title: string;
  body: string;
  roomId: string;
}

interface Route {
  fetch: typeof fetch;
  keys: PushKeys;
  signal: AbortSignal;
}

const ENCODING = 'aes128gcm';
/** A service keeps a push this long for a device that is off. */
const KEPT_SECONDS = 3 * 24 * 60 * 60;
/** The services want a contact, and Apple refuses one on localhost. This stands in where there is no https address. */
const NO_CONTACT = 'mailto:plot-armor@example.org';

/**
 * Makes one request, and gives its status, or 0 when no answer came. The library's own sender is not used, as it has no
 * time-out. A failure's error is dropped, since it could carry the endpoint into the server's log.
 */
export async function send(
  { fetch, keys, signal }: Route,
  { endpoint, p256dh, auth, site }: Subscription,
  message: PushMessage,
): Promise<number> {
  const { origin } = new URL(endpoint);
  const signed = getVapidHeaders(origin, site ?? NO_CONTACT, keys.publicKey, keys.privateKey, ENCODING);
  const { cipherText } = encrypt(p256dh, auth, JSON.stringify(message), ENCODING);
  try {
    const response = await fetch(endpoint, {
      method: 'POST',
      redirect: 'manual',
      signal,
      headers: {
        authorization: signed.Authorization,
        'content-encoding': ENCODING,
        'content-type': 'application/octet-stream',
        ttl: `${KEPT_SECONDS}`,
        urgency: 'high',
      },
      body: new Uint8Array(cipherText),
    });
    await response.body?.cancel();
    return response.status;
  } catch {
    return 0;
  }
}
