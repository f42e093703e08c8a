import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import type { Progress } from "../../../src/machine/compiler-status.ts";
import { download, type Watch } from "../../../src/machine/cpp/delivery/download.ts";
import { split } from "../../../src/machine/cpp/delivery/pack.ts";
import { PartStore } from "../../../src/machine/cpp/delivery/part-store.ts";
import { pathOf } from "../../../src/machine/cpp/delivery/parts.ts";

const WASM = "The quick brown fox jumps over";
const packed = (header: string) => split(Buffer.from(WASM), Buffer.from(header), 8);
const FIRST = packed("the lazy dog");
const LAST = pathOf(FIRST.manifest.header.at(-1)!);

type Fault = (response: ServerResponse, bytes: Uint8Array) => void;

/** A host which answers each request for the last part with the next fault, while there is one. */
async function host(faults: Fault[] = []) {
  const site = { ...FIRST, asked: [] as string[] };
  const server = createServer(({ url = "" }, response) => {
    const path = url.replace("/cs1/", "");
    site.asked.push(path);
    const fault = path === LAST ? faults.shift() : undefined;
    if (fault) fault(response, site.files.get(path)!);
    else response.end(site.files.get(path));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const newStore = () =>
    new PartStore(`http://127.0.0.1:${(server.address() as AddressInfo).port}/cs1/`);
  async function texts(store: PartStore, watch?: Watch): Promise<string[]> {
    const { wasm, header } = await download(site.manifest, store, watch, [1, 1, 1]);
    return [await wasm.text(), await header.text()];
  }
  return { site, newStore, texts };
}

/** The browser's CacheStorage, with one cache. `put` rejects once it has `room` entries. */
function stubCaches(room = Infinity): Map<string, Response> {
  const entries = new Map<string, Response>();
  const cache = {
    async put(url: string, response: Response) {
      if (entries.size >= room) throw new DOMException("Full", "QuotaExceededError");
      entries.set(url, response);
    },
    keys: async () => [...entries.keys()].map((url) => new Request(url)),
    delete: async ({ url }: Request) => entries.delete(url),
  };
  const match = async (url: string) => entries.get(url)?.clone();
  vi.stubGlobal("caches", { open: async () => cache, match });
  return entries;
}
afterEach(() => void vi.unstubAllGlobals());

const drop: Fault = (response) => response.destroy();
const cutShort: Fault = (response, bytes) => response.end(bytes.subarray(1));
const busy: Fault = (response) => response.writeHead(503).end();
const signIn: Fault = (response) => response.setHeader("Content-Type", "text/html").end("<p>");
const damaged: Fault = (response, bytes) => response.end(bytes.toReversed());
const missing: Fault = (response) => response.writeHead(404).end();

test("tries a part again after a dropped, short or refused answer, and says so", async () => {
  const { newStore, texts } = await host([drop, cutShort, busy]);
  const told: Progress[] = [];
  const onProgress = (progress: Progress) => told.push(progress);
  expect(await texts(newStore(), { onProgress })).toEqual([WASM, "the lazy dog"]);
  expect(told.filter(({ isRetrying }) => isRetrying)).toHaveLength(3);
  expect(told.at(-1)).toEqual({ bytes: 42, allBytes: 42, isRetrying: false });
});

test.each([
  [[drop, drop, drop, drop], "the connection failed"],
  [[signIn, signIn], "a web page came in its place"],
  [[damaged, damaged], "it came damaged"],
  [[missing, missing], "the host answered 404"],
])("gives up with the cause, and then goes on from there: %#", async (faults, cause) => {
  const { site, newStore, texts } = await host(faults);
  const store = newStore();
  await expect(texts(store)).rejects.toThrow(cause);
  site.asked = [];
  expect(await texts(store)).toEqual([WASM, "the lazy dog"]);
  expect(site.asked).toEqual([LAST]);
});

test("Cancel ends a download that hangs", async () => {
  const cancel = new AbortController();
  const { newStore, texts } = await host([() => cancel.abort()]);
  await expect(texts(newStore(), cancel)).rejects.toThrow("aborted");
});

test("a later visit fetches only what has changed, and deletes what that replaces", async () => {
  const entries = stubCaches();
  const { site, newStore, texts } = await host();
  await texts(newStore());
  Object.assign(site, packed("the lazy cat"), { asked: [] });
  expect(await texts(newStore())).toEqual([WASM, "the lazy cat"]);
  expect(site.asked).toEqual([pathOf(site.manifest.header.at(-1)!)]);
  expect([...entries.keys()].filter((url) => url.endsWith(LAST))).toEqual([]);
  expect(await newStore().wasWhole()).toBe(true);
});

test("a full cache does not stop a download, which is not said to be kept", async () => {
  stubCaches(2);
  const { newStore, texts } = await host();
  const store = newStore();
  expect(await texts(store)).toEqual([WASM, "the lazy dog"]);
  expect([store.isLasting, await store.wasWhole()]).toEqual([false, false]);
});
