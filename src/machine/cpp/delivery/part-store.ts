import { pathOf, type Part } from "./parts.ts";

/**
 * The parts that have been fetched. They go in the browser's cache for the next visit, and where
 * that is missing, blocked or full they last as long as the page.
 */
export class PartStore {
  private readonly unsaved = new Map<string, Blob>();
  /** The book's address, ending in a slash. Several books may share an origin, and so its caches. */
  private readonly root: string;
  private readonly name: string;
  /** An entry which says that a whole compiler has been here. */
  private readonly mark: string;

  constructor(root: string) {
    this.root = root;
    this.name = `stepbook-compiler ${root}`;
    this.mark = `${root}whole-compiler`;
  }

  addressOf(part: Part): string {
    return this.root + pathOf(part);
  }

  async get(part: Part): Promise<Blob | undefined> {
    const blob =
      this.unsaved.get(part.hash) ??
      (await orNothing(async () => (await this.match(this.addressOf(part)))?.blob()));
    return blob?.size === part.bytes ? blob : undefined;
  }

  async put(part: Part, blob: Blob): Promise<void> {
    this.unsaved.set(part.hash, blob);
    await orNothing(async () => {
      await (await caches.open(this.name)).put(this.addressOf(part), new Response(blob));
      this.unsaved.delete(part.hash);
    });
  }

  /** Deletes the parts of other versions. */
  async keepOnly(parts: Part[]): Promise<void> {
    const wanted = new Set([this.mark, ...parts.map((part) => this.addressOf(part))]);
    await orNothing(async () => {
      const cache = await caches.open(this.name);
      for (const entry of await cache.keys()) if (!wanted.has(entry.url)) await cache.delete(entry);
    });
  }

  /** Whether the next visit will find all that this one has fetched. */
  get isLasting(): boolean {
    return this.unsaved.size === 0;
  }

  async markWhole(): Promise<void> {
    if (!this.isLasting) return;
    await orNothing(async () => (await caches.open(this.name)).put(this.mark, new Response("")));
  }

  /** Whether the whole of some version was kept, not necessarily of this one. */
  async wasWhole(): Promise<boolean> {
    return (await orNothing(() => this.match(this.mark))) !== undefined;
  }

  async clear(): Promise<void> {
    this.unsaved.clear();
    await orNothing(() => caches.delete(this.name));
  }

  private match(address: string): Promise<Response | undefined> {
    return caches.match(address, { cacheName: this.name });
  }
}

/** Where storage is blocked, even naming `caches` throws. */
async function orNothing<T>(act: () => Promise<T>): Promise<T | undefined> {
  try {
    return await act();
  } catch {
    return undefined;
  }
}
