/** The IndexedDB side of `browserStore`: one database a course, with records' text by key. */
import { createStore, entries, get, promisifyRequest } from "idb-keyval";
import { hasDatabase, isLargeKind, type Places } from "./places.ts";
import type { Store } from "./store.ts";

/** Where there is no database, a record of up to this many characters may stay among the answers. */
const MAX_FALLBACK = 100_000;

export interface Database {
  /** Reads all records, unless that has been done. Says whether the database could be read. */
  load(): Promise<boolean>;
  /** Brings one record, or all, up to date. */
  read(key?: string): Promise<boolean>;
  /** Rejects if the text could be kept nowhere that outlasts the tab. */
  write(key: string, text: string | undefined): Promise<void>;
}

export async function openDatabase(
  name: string,
  { local, journal, stored, writing }: Places,
  store: Store,
  otherTabs: BroadcastChannel,
): Promise<Database> {
  const records = createStore(name, "records");

  function remember(key: string, text: string | undefined): void {
    if (text === undefined) stored.delete(key);
    else stored.set(key, text);
  }

  async function fetchTexts(key?: string): Promise<Map<string, string | undefined>> {
    if (key !== undefined) return new Map([[key, await get<string>(key, records)]]);
    // Reading would create the database, which every later page would then have to load.
    const all = (await hasDatabase(name)) ? await entries<string, string>(records) : [];
    return new Map([...[...stored.keys()].map((gone) => [gone, undefined] as const), ...all]);
  }

  async function read(only?: string): Promise<boolean> {
    const texts = await fetchTexts(only).catch(() => undefined);
    const changed = [...(texts ?? [])].filter(([key, text]) => text !== stored.get(key));
    for (const [key, text] of changed) remember(key, text);
    for (const [key] of changed) store.hearChange(key);
    return texts !== undefined;
  }

  function commit(key: string, text: string | undefined): Promise<unknown> {
    return records("readwrite", (table) => {
      if (text === undefined) table.delete(key);
      else table.put(text, key);
      // Left to commit by itself, it would be abandoned if the page closed now.
      table.transaction.commit();
      return promisifyRequest(table.transaction);
    });
  }

  async function write(key: string, text: string | undefined): Promise<void> {
    const replaced = local.get(key);
    try {
      await commit(key, text);
      remember(key, text);
      otherTabs.postMessage(key);
      if (replaced !== undefined && local.get(key) === replaced) local.set(key, undefined);
    } catch (error) {
      const isTooLarge =
        isLargeKind(key) && (text?.length ?? 0) > MAX_FALLBACK && text !== replaced;
      if (isTooLarge) throw error;
      local.set(key, text);
    } finally {
      if (writing.get(key) === text) writing.delete(key);
    }
    if (!writing.has(key) && journal.get(key)) journal.set(key, undefined);
  }

  let isRead = await read();
  if (isRead) {
    // What was written before the database had been read was not an edit of the version there.
    for (const [key, text] of stored) {
      const isEarly = writing.has(key) || (!isLargeKind(key) && local.get(key) !== undefined);
      if (isEarly && store.text(key) !== text) store.keep(key, text);
    }
    // Earlier editions kept every kind in `localStorage`, and a page can close in mid-write.
    const misplaced = local.keys().filter((key) => isLargeKind(key) || stored.has(key));
    for (const key of new Set([...misplaced, ...journal.keys()])) {
      store.setText(key, store.text(key));
    }
  }
  return { load: async () => (isRead ||= await read()), read, write };
}
