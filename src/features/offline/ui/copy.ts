// The saved copy of the book. Each build has a cache of its own, and its list of files goes in last.
// public/offline-worker.js reads only a cache that has the list, so it never mixes two builds.
import { compilerStore, downloadCompiler } from "../../../machine/cpp/delivery/site-compiler.ts";
import { link } from "../../../ui/link.ts";
import { downloadFile, fetchFileList } from "./download.ts";
import { FILE_LIST, sizeOf, WORKER, type FileList, type ListedFile } from "../rules/file-list.ts";

const AT_ONCE = 6;

// Several books may share an origin, and so its caches.
const scope = () => new URL(link("/"), location.href).href;
const prefix = () => `stepbook ${scope()} `;

async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix()));
}

async function ownWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(scope());
  return registration?.scope === scope() ? registration : undefined;
}

export function canSave(): boolean {
  try {
    return Boolean(navigator.serviceWorker && navigator.locks && caches);
  } catch {
    // Where storage is blocked, even naming these throws.
    return false;
  }
}

/** Whether the reader has asked for a copy, and not removed it. */
export async function isWanted(): Promise<boolean> {
  return (await ownWorker()) !== undefined;
}

/** The files of the whole copy, if there is one. */
export async function savedList(): Promise<FileList | undefined> {
  for (const cacheName of (await cacheNames()).reverse()) {
    const list = await caches.match(link(FILE_LIST), { cacheName });
    if (list) return list.json();
  }
}

interface Watch {
  signal?: AbortSignal;
  onProgress?(savedBytes: number, allBytes: number): void;
}

async function fill(cache: Cache, list: FileList, old: FileList | undefined, watch: Watch) {
  const oldHashes = new Map(old?.files.map(({ path, hash }) => [path, hash]));
  async function store(file: ListedFile): Promise<void> {
    const address = link(file.path);
    if (await cache.match(address)) return;
    const unchanged =
      oldHashes.get(file.path) === file.hash &&
      (await caches.match(address, { cacheName: prefix() + old?.version }));
    await cache.put(address, unchanged || (await downloadFile(file, watch.signal)));
  }

  const queue = [...list.files];
  let savedBytes = 0;
  const errors: unknown[] = [];
  async function work(): Promise<void> {
    for (let file; errors.length === 0 && (file = queue.shift());) {
      await store(file);
      watch.onProgress?.((savedBytes += file.bytes), sizeOf(list));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((e) => errors.push(e))));
  if (errors.length > 0) throw errors[0];
}

async function bringUpToDate(watch: Watch): Promise<void> {
  const list = await fetchFileList(watch.signal);
  const old = await savedList();
  if (old?.version === list.version) return;
  const name = prefix() + list.version;
  const cache = await caches.open(name);
  await fill(cache, list, old, watch);
  if ((await fetchFileList(watch.signal)).version !== list.version) {
    await caches.delete(name);
    throw new Error("The book was published again in the meantime.");
  }
  await cache.put(link(FILE_LIST), Response.json(list));
  for (const other of await cacheNames()) if (other !== name) await caches.delete(other);
}

/** Saves the book, going on from whatever is stored already. One tab works at a time. */
export async function saveCopy(watch: Watch = {}): Promise<void> {
  await navigator.serviceWorker.register(link(WORKER), { scope: scope() });
  await navigator.locks.request(prefix(), { signal: watch.signal }, () => bringUpToDate(watch));
  await navigator.serviceWorker.ready;
}

/** Finishes or updates a copy that the reader has asked for. A failure leaves the old one whole. */
export async function refreshCopy(): Promise<void> {
  await navigator.locks.request(prefix(), { ifAvailable: true }, async (lock) => {
    if (!lock || !(await isWanted())) return;
    const before = await savedList();
    await bringUpToDate({});
    const isNew = before?.version !== (await savedList())?.version;
    if (isNew && (await compilerStore().wasWhole())) await downloadCompiler();
  });
}

export async function removeCopy(): Promise<void> {
  await (await ownWorker())?.unregister();
  await navigator.locks.request(prefix(), async () => {
    for (const name of await cacheNames()) await caches.delete(name);
  });
}
