import { courseName } from "../../../machine/site-base.ts";
import { memoryBacking } from "../../../storage/backing.ts";
import { browserStore } from "../../../storage/browser-store.ts";
import { Store } from "../../../storage/store.ts";

/** The text of records, by key. */
export type Texts = Map<string, string>;

/** Marks the key of a record that belongs to the other version. */
const OTHER = "other-version/";

/** Where an embed's work waits while its parent keeps none, with any other version of it. */
export class LocalCopy {
  private readonly store: Store;
  /** What this page last read or wrote. Anything else in the copy is another tab's. */
  private readonly seen: Texts = new Map();

  constructor(store: Store) {
    this.store = store;
  }

  get isUnsaved(): boolean {
    return [...this.store.unsaved.values()].some(Boolean);
  }

  /** Gives the records that this page has not seen. Removals are not followed. */
  readNew(): { work: Texts; other: Texts } {
    const found = { work: new Map<string, string>(), other: new Map<string, string>() };
    for (const key of this.store.keys()) {
      const text = this.store.text(key) ?? "";
      if (text === this.seen.get(key)) continue;
      this.seen.set(key, text);
      if (key.startsWith(OTHER)) found.other.set(key.slice(OTHER.length), text);
      else found.work.set(key, text);
    }
    return found;
  }

  write(work: Texts, other: Texts): void {
    const wanted = new Map(work);
    for (const [key, text] of other) wanted.set(OTHER + key, text);
    for (const key of new Set([...wanted.keys(), ...this.seen.keys()])) {
      const [text, seen] = [wanted.get(key), this.seen.get(key)];
      if (text === seen) continue;
      if (text === undefined) this.seen.delete(key);
      else this.seen.set(key, text);
      if (text !== undefined || this.store.text(key) === seen) this.store.setText(key, text);
    }
  }

  subscribe(listener: () => void): () => void {
    return this.store.subscribe(listener);
  }
}

function parentName(): string | undefined {
  if (self === parent) return "alone";
  const origin = location.ancestorOrigins?.[0] ?? URL.parse(document.referrer)?.origin;
  return origin && origin !== "null" ? encodeURIComponent(origin) : undefined;
}

/**
 * The copy is apart from the site's work, and from the work done inside any other site, so a parent
 * is only ever handed what was done in it. If the parent names its `user`, it is that user's alone.
 */
export async function openLocalCopy(id: string, user?: string): Promise<LocalCopy> {
  const name = parentName();
  const refuse = (): never => {
    throw new Error("A parent with no name cannot be told from another.");
  };
  const folder = user ? `${encodeURIComponent(user)}/` : "";
  const store = name
    ? browserStore(`${courseName()}embed/${id}/${name}/${folder}`)
    : new Store({ ...memoryBacking(), set: refuse });
  await store.load();
  return new LocalCopy(store);
}
