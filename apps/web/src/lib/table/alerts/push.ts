// Turn alerts with the page closed. A browser has one subscription, which each of its seats gives to its own table.
import type { RoomKey } from '@plot-armor/client';
import { m } from '@plot-armor/messages';
import type { PushBody } from '@plot-armor/protocol';
import { api } from '$lib/room/api';
import { pushEndpoint, savedSeats } from '$lib/room/seats';
import { recall, remember } from '$lib/ui/storage';
import { canNotify, serviceWorker } from './notify';

export const canPush = (): boolean => canNotify() && 'PushManager' in window;

export function isPushing(): boolean {
  return pushEndpoint() !== undefined && canPush() && Notification.permission === 'granted';
}

async function subscribe(publicKey: string): Promise<PushBody> {
  const { pushManager } = await serviceWorker();
  // A subscription is bound to the server's key, which is another after its database has been replaced.
  if (recall('push-key') !== publicKey) await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  remember('push-key', publicKey);
  return subscription.toJSON() as PushBody;
}

/** Subscribes these seats, and with a new subscription all the browser's others too. Gives the words for a failure. */
export async function startPush(keys: RoomKey[]): Promise<string | undefined> {
  const server = await api.pushKey();
  if (!server.ok) return server.error.message;
  if (!server.value.publicKey) return m.push_off();
  const body = await subscribe(server.value.publicKey).catch(() => null);
  if (!body) return m.push_failed();
  for (const key of keys) {
    const answer = await api.startPush(key, body);
    if (!answer.ok) return answer.error.message;
  }
  if (body.endpoint === pushEndpoint()) return undefined;
  remember('push-endpoint', body.endpoint);
  const others = savedSeats().filter(
    (seat) => !seat.practice && !keys.some(({ token }) => token === seat.token),
  );
  await Promise.all(others.map((seat) => api.startPush(seat, body)));
  return undefined;
}

/** Covers a seat that is new to this browser, a change of language, and a subscription that the browser has replaced. */
export async function renewPush(keys: RoomKey[]): Promise<void> {
  if (isPushing()) await startPush(keys);
}

/** Either half is enough: a server that cannot be told now learns from the push service that the device is gone. */
export async function stopPush(): Promise<void> {
  const endpoint = pushEndpoint();
  if (!endpoint) return;
  remember('push-endpoint', undefined);
  const unsubscribe = async (): Promise<unknown> =>
    (await (await serviceWorker()).pushManager.getSubscription())?.unsubscribe();
  await Promise.allSettled([unsubscribe(), ...savedSeats().map((seat) => api.stopPush(seat, endpoint))]);
}
