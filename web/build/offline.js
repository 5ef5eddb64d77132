// The web edition's service worker. The build puts BUILD before this: its id, files and pages.
// A new build waits until every tab of the old one has closed, so none changes under a game.
/* global BUILD */
const SITE = self.registration.scope;
const CACHE = `twisted-skies:${new URL(SITE).pathname}`;
const address = (path) => new URL(path, SITE).href;
// Only the files in assets/ have a hash in their names.
const key = (path) => address(path.startsWith("assets/") ? path : `${path}?${BUILD.id}`);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SITE))
    event.respondWith(answer(event.request));
});

/** A guest has no Python, and needs none. Whoever has it gets the new one now, to stay offline. */
async function install() {
  const cache = await caches.open(CACHE);
  // A host that is halfway through publishing could give another build's.
  await cache.put(key("index.html"), new Response(BUILD.html));
  const hasPython = (await cache.keys()).some(({ url }) => url.endsWith(".xz"));
  const isUpdate = !!self.registration.active;
  const wanted = [...BUILD.pages, ...(isUpdate && hasPython ? BUILD.python : [])];
  await Promise.all(
    wanted.map(async (path) => {
      if (await cache.match(key(path))) return;
      const response = await fetch(path, {
        cache: path.startsWith("assets/") ? "default" : "reload",
      });
      if (!response.ok) throw new Error(`${path} gave ${response.status}`);
      await cache.put(key(path), response);
    }),
  );
}

async function activate() {
  const cache = await caches.open(CACHE);
  const current = [...BUILD.pages, ...BUILD.python].map(key);
  for (const each of await cache.keys()) if (!current.includes(each.url)) await cache.delete(each);
  await self.clients.claim();
}

async function answer(request) {
  const cache = await caches.open(CACHE);
  const path = new URL(request.url).pathname.slice(new URL(SITE).pathname.length);
  // Other sites may lie in folders under this one.
  const section = path.split("/")[0].toLowerCase();
  const isPage =
    request.mode === "navigate" && ["", "index.html", ...BUILD.sections].includes(section);
  const kept = await cache.match(key(isPage ? "index.html" : path), { ignoreVary: true });
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const html = (await kept.text()).replace('<base href="./"', `<base href="${SITE}"`);
  return new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });
}
