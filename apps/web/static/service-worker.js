// Shows turn alerts, and opens their table. It handles no requests and caches nothing, so a page is never out of date.
self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, roomId } = event.data.json();
  // A table's newer notification takes the place of its older one, and still rings.
  const options = { body, tag: roomId, renotify: true, icon: '/icon-192.png', data: `/r/${roomId}` };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((pages) => {
      const table = pages.find(({ url }) => new URL(url).pathname === notification.data);
      return table ? table.focus() : self.clients.openWindow(notification.data);
    }),
  );
});
