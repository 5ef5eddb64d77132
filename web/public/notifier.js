// Phones show notifications only through a service worker. This one caches nothing.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const address = event.notification.data;
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((windows) => {
      const open = windows.find((each) => each.url === address);
      return open ? open.focus() : self.clients.openWindow(address);
    }),
  );
});

// Every push must show a notification, or Safari ends the subscription.
self.addEventListener("push", (event) => {
  const { title = "Twisted Skies", body = "", table = "" } = event.data?.json() ?? {};
  const data = new URL(table ? `t/${table}` : "./", self.location).href;
  const options = { body, data, icon: "icon-192.png", tag: table || "table", renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("install", () => self.skipWaiting());
