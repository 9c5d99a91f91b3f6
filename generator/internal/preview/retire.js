// Stands in for any service worker that was once installed on the preview's port, which
// would go on showing its saved pages. This one removes itself and reloads them.
self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  await self.registration.unregister();
  for (const page of await self.clients.matchAll({ type: "window" })) page.navigate(page.url);
}
