/** Where the text of records is kept. */
export interface Backing {
  get(key: string): string | undefined;
  /** Throws, or gives a promise that rejects, when it cannot keep the text. */
  set(key: string, text: string | undefined): void | Promise<void>;
  keys(): string[];
  /** Fetches the records that are not to hand at once. Says whether all could be read. */
  load?(): Promise<boolean>;
  /** Reports changes made elsewhere, with no key if any record may have changed. */
  watch?(listener: (key?: string) => void): void;
}

export function memoryBacking(texts = new Map<string, string>()): Backing {
  return {
    get: (key) => texts.get(key),
    set(key, text) {
      if (text === undefined) texts.delete(key);
      else texts.set(key, text);
    },
    keys: () => [...texts.keys()],
  };
}

/** Web Storage. Courses that share an origin are told apart by their base path. */
export function browserBacking(base: string, area = (): Storage => localStorage): Backing {
  const prefix = `stepbook:${base.replace(/\/?$/, "/")}:`;
  // Where storage is blocked, even naming `localStorage` throws.
  function attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch {
      return undefined;
    }
  }
  return {
    get: (key) => attempt(() => area().getItem(prefix + key)) ?? undefined,
    set(key, text) {
      if (text === undefined) area().removeItem(prefix + key);
      else area().setItem(prefix + key, text);
    },
    keys: () =>
      (attempt(() => Object.keys(area())) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    watch(listener) {
      addEventListener("storage", ({ key }) => {
        if (key === null) listener();
        else if (key.startsWith(prefix)) listener(key.slice(prefix.length));
      });
      // A page brought back by the Back button heard nothing while it was away.
      addEventListener("pageshow", ({ persisted }) => {
        if (persisted) listener();
      });
    },
  };
}
