// A service worker for "your turn" notifications. It handles no requests and caches nothing.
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
