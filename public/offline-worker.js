// Serves the saved copy of the book when the network does not answer. It is registered only when a
// reader asks for a copy, which src/features/offline/ui/copy.ts makes. The network comes first, so a
// reader who is online never sees an old page.

const { scope } = self.registration;
const PATIENCE_MS = 2000;

/** Once the host has kept one request waiting, no other waits until the host is heard from. */
let isHostSilent = false;

/** A copy is whole once it holds the list of its files. */
async function fromCopy(address) {
  for (const name of (await caches.keys()).reverse()) {
    if (!name.startsWith(`stepbook ${scope} `)) continue;
    const from = (path) => caches.match(path, { cacheName: name });
    if (await from(`${scope}offline-files.json`)) return from(address);
  }
}

/** The part of a saved file that a Range header asks for. Safari plays no video without this. */
async function partOf(saved, range) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(range) ?? [];
  // HTTP allows the whole file in answer to several ranges, or to one that makes no sense.
  if ((!first && !last) || (first && last && Number(last) < Number(first))) return saved;
  const file = await saved.blob();
  const start = first ? Number(first) : Math.max(file.size - Number(last), 0);
  const end = first && last ? Math.min(Number(last) + 1, file.size) : file.size;
  if (start >= end) {
    return new Response(null, {
      status: 416,
      headers: { "Content-Range": `bytes */${file.size}` },
    });
  }
  const headers = new Headers(saved.headers);
  headers.set("Accept-Ranges", "bytes");
  headers.set("Content-Length", end - start);
  headers.set("Content-Range", `bytes ${start}-${end - 1}/${file.size}`);
  return new Response(file.slice(start, end), { status: 206, headers });
}

/** The host's answer, or nothing if it fails or is late. */
async function fromHost(request) {
  const abandon = new AbortController();
  async function receive() {
    // Any option would cost a video's request its Range header.
    if (request.headers.has("Range")) return fetch(request);
    // The browser's own cache could hold a page of a newer build, without the scripts that it needs.
    const response = await fetch(request, { cache: "no-cache", signal: abandon.signal });
    // A host can hang halfway through a file, too.
    await response.clone().blob();
    return response;
  }
  let timer;
  const tooLate = new Promise((resolve) => {
    timer = setTimeout(() => {
      isHostSilent = true;
      // A browser opens only a few connections to a host.
      abandon.abort();
      resolve();
    }, PATIENCE_MS);
  });
  const received = receive().catch(() => undefined);
  void received.then(() => {
    clearTimeout(timer);
    if (!abandon.signal.aborted) isHostSilent = false;
  });
  return isHostSilent ? undefined : Promise.race([received, tooLate]);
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
  const response = address.startsWith(`${scope}_astro/`) ? undefined : await fromHost(request);
  const range = request.headers.get("Range");
  if (range) return response?.status === 206 ? response : partOf(saved, range);
  return response && response.status < (isPage ? 500 : 400) ? response : saved;
}

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  // Whoever says "no-store" is asking what the host has now.
  if (request.method !== "GET" || request.cache === "no-store") return;
  if (request.url.startsWith(scope)) event.respondWith(answer(request));
});
