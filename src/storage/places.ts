import type { Backing } from "./backing.ts";

/** The places where a record may be. Where it is in several, the newest counts. */
export interface Places {
  local: Backing;
  /** The tab's copy of what is on its way to the database, so that the next page finds it. */
  journal: Backing;
  /** What the database held when it was last read. */
  stored: Map<string, string>;
  /** This page's writes that the database has yet to finish. */
  writing: Map<string, string | undefined>;
}

export function isLargeKind(key: string): boolean {
  return /^(notebook|notebook-files|word-list|kept)\//.test(key);
}

export async function hasDatabase(name: string): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some((database) => database.name === name);
  } catch {
    // Storage is blocked.
    return false;
  }
}
