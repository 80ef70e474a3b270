import { ECDH } from 'node:crypto';
import type { PushBody } from '@plot-armor/protocol';
import { RequestError } from '../request-error';
import type { Subscription } from '../store/push-store';

/** The push services of Chrome, Firefox, Edge and Safari. A host with a port matches none. */
const SERVICES = [
  /^(fcm|android)\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z\d-]+\.)+notify\.windows\.com$/,
  /^([a-z\d-]+\.)+push\.apple\.com$/,
];

export function isPushService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== 'https:' || url.username || url.password) return false;
  return SERVICES.some((service) => service.test(url.host));
}

/** What is kept of a browser's subscription. */
export function readSubscription({
  endpoint,
  keys: { p256dh, auth },
}: PushBody): Pick<Subscription, 'endpoint' | 'p256dh' | 'auth'> {
  if (!isPushService(endpoint)) throw new RequestError('not_a_push_service');
  try {
    // This throws unless the key is a point on the curve, which every later push would stumble over.
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    throw new RequestError('malformed');
  }
  return { endpoint, p256dh, auth };
}
