/**
 * A store over all that a browser offers. Answers live in `localStorage`, whose writes are finished
 * before a tab can close. Large kinds, and whatever `localStorage` refuses, live in IndexedDB.
 */
import { browserBacking, type Backing } from "./backing.ts";
import type { Database } from "./database.ts";
import { hasDatabase, isLargeKind, type Places } from "./places.ts";
import { savedAtOf } from "./record.ts";
import { Store, type Trouble } from "./store.ts";

export function browserStore(base: string, report?: (trouble: Trouble) => void): Store {
  const name = `stepbook:${base.replace(/\/?$/, "/")}`;
  const local = browserBacking(base);
  const journal = browserBacking(`${base}#journal`, () => sessionStorage);
  const places: Places = { local, journal, stored: new Map(), writing: new Map() };
  const { stored, writing } = places;

  // Most readers of a lesson have no database, and are spared its script.
  let database: Promise<Database> | undefined;
  const open = (): Promise<Database> =>
    (database ??= import("./database.ts").then(
      (module) => module.openDatabase(name, places, store, channel),
      (error) => {
        database = undefined;
        throw error;
      },
    ));
  const use = (job: (opened: Database) => Promise<boolean>) => open().then(job, () => false);
  const load = () => use((opened) => opened.load());
  const read = (key?: string) => use((opened) => opened.read(key));
  const channel = new BroadcastChannel(name);
  channel.onmessage = ({ data }: MessageEvent<string>) => read(data);

  const backing: Backing = {
    get: (key) =>
      writing.has(key)
        ? writing.get(key)
        : [stored.get(key), local.get(key), journal.get(key)].reduce((best, text) =>
            text === undefined || (best && savedAtOf(best) > savedAtOf(text)) ? best : text,
          ),
    set(key, text) {
      const isLocal = !(
        isLargeKind(key) ||
        stored.has(key) ||
        writing.has(key) ||
        journal.get(key)
      );
      try {
        if (isLocal) return local.set(key, text);
      } catch {
        // The database has room of its own.
      }
      writing.set(key, text);
      try {
        journal.set(key, text);
      } catch {
        // It is only a safeguard for the moment until the database has the text.
      }
      return open().then((opened) => opened.write(key, text));
    },
    keys: () => [local, journal, stored, writing].flatMap((place) => [...place.keys()]),
    watch: local.watch,
    load,
  };
  const store = new Store(backing, report);

  async function loadIfNeeded(): Promise<void> {
    const isMisplaced = local.keys().some(isLargeKind) || journal.keys().length > 0;
    if (isMisplaced || (await hasDatabase(name))) await (database ? read() : load());
  }
  void loadIfNeeded();
  // A page brought back by the Back button heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && loadIfNeeded());
  return store;
}
