import { m } from '@plot-armor/messages';

export const canNotify = (): boolean => 'Notification' in window && window.isSecureContext;

/** Only the browsers of an iPhone or an iPad have both of these. `standalone` is true on the home screen. */
const ios = (): { standalone?: boolean } | undefined =>
  'standalone' in navigator && navigator.maxTouchPoints > 0
    ? (navigator as { standalone?: boolean })
    : undefined;

/** On iOS, only a site on the home screen has notifications. */
export const needsHomeScreen = (): boolean =>
  !canNotify() && window.isSecureContext && ios()?.standalone === false;

export function whyNoNotifications(): string {
  if (!window.isSecureContext) return m.seats_alert_needs_https();
  return ios() ? m.push_old_ios() : m.seats_alert_unsupported();
}

export async function serviceWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register('/service-worker.js');
  return navigator.serviceWorker.ready;
}

/** Takes down what a table's pushes have left on the screen. */
export async function takeDownPushes(roomId: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications({ tag: roomId })) shown.close();
}

/** Chrome on Android shows a notification only through a service worker. */
async function notifyThroughWorker(title: string, options: NotificationOptions): Promise<Notification[]> {
  const worker = await serviceWorker();
  await worker.showNotification(title, { ...options, data: location.pathname });
  return worker.getNotifications({ tag: options.tag });
}

async function show(title: string, options: NotificationOptions): Promise<Notification[]> {
  if (!canNotify() || Notification.permission !== 'granted') return [];
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => window.focus();
    return [shown];
  } catch {
    return notifyThroughWorker(title, options).catch(() => []);
  }
}

/** Shows a system notification that leads to this page, and gives the function that takes it down. */
export function notify(title: string, options: NotificationOptions): () => void {
  const shown = show(title, options);
  return () => void shown.then((all) => all.forEach((each) => each.close()));
}
