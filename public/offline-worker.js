// Serves the saved copy of the book when the network does not answer. It is registered only when a
// reader asks for a copy, which src/islands/offline/copy.ts makes. The network comes first, so a
// reader who is online never sees an old page.

const { scope } = self.registration;
const PATIENCE_MS = 4000;

/** A copy is whole once it holds the list of its files. */
async function fromCopy(address) {
  for (const name of (await caches.keys()).reverse()) {
    if (!name.startsWith(`stepbook ${scope} `)) continue;
    const from = (path) => caches.match(path, { cacheName: name });
    if (await from(`${scope}offline-files.json`)) return from(address);
  }
}

async function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const isPage = request.mode === "navigate";
  let saved = await fromCopy(address).catch(() => undefined);
  if (!saved && isPage && (await fromCopy(`${address}/`).catch(() => undefined))) {
    saved = Response.redirect(`${address}/${search}`);
  }
  if (!saved) return fetch(request);
  // These are named after their contents, so they are never out of date.
  if (address.startsWith(`${scope}_astro/`)) return saved;

  // The browser's own cache could hold a page of a newer build, without the scripts that it needs.
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooLate]);
  const isFailure = !response || response.status >= (isPage ? 500 : 400);
  return isFailure ? saved : response;
}

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  // Whoever says "no-store" is asking what the host has now.
  if (request.method !== "GET" || request.cache === "no-store") return;
  if (request.url.startsWith(scope)) event.respondWith(answer(request));
});
