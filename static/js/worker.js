// The service worker. It shows alerts and opens their rooms. It keeps no cache, so no room is ever stored.
addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, url } = event.data.json();
  const icon = new URL("static/icon-192.png", registration.scope).href;
  event.waitUntil(registration.showNotification(title, { body, icon, tag: url, renotify: true, data: url }));
});

async function openRoom(url) {
  const { pathname } = new URL(url);
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => new URL(page.url).pathname === pathname);
  return open ? open.focus() : clients.openWindow(pathname);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.data));
});
