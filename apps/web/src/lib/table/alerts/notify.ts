export const canNotify = (): boolean => 'Notification' in window && window.isSecureContext;

/** Chrome on Android shows a notification only through a service worker. */
async function notifyThroughWorker(title: string, options: NotificationOptions): Promise<Notification[]> {
  await navigator.serviceWorker.register('/notifications.js');
  const worker = await navigator.serviceWorker.ready;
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
