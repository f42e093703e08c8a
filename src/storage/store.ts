import type { Backing } from "./backing.ts";
import { keyOf, parseRecord, readData, savedAtOf, type RecordKind } from "./record.ts";

export type Trouble = "cannot-save" | "damaged";

/** Holds the text of a record that something else had to replace, so that nothing is lost. */
export interface Kept {
  key: string;
  text: string;
}

/** With no key, any record may have changed. `isOwn` if it was this page that changed it. */
type Listener = (key?: string, isOwn?: boolean) => void;

export const KEPT = "kept";

/** Saved work, one record a key, so that two tabs never write over each other's other records. */
export class Store {
  /** Changes that the backing refused. They last as long as the page, and are exported. */
  readonly unsaved = new Map<string, string | undefined>();
  /** Keys whose stored text must stay, because no safe copy of it could be made. */
  private readonly held = new Set<string>();
  /** The latest write to each key, where the backing finishes it later. */
  private readonly writes = new Map<string, Promise<void>>();
  private readonly listeners = new Set<Listener>();
  private readonly backing: Backing;
  private readonly report: (trouble: Trouble) => void;

  constructor(backing: Backing, report: (trouble: Trouble) => void = () => undefined) {
    this.backing = backing;
    this.report = report;
    backing.watch?.((key) => this.hearChange(key));
  }

  /**
   * Notebooks, word lists and whatever overflowed arrive a moment after the page, as a change.
   * Wait for this before acting on their absence. Says whether all could be read.
   */
  async load(): Promise<boolean> {
    return this.backing.load?.() ?? true;
  }

  get<T>(kind: RecordKind<T>, id: string): T | undefined {
    const text = this.text(keyOf(kind, id));
    const data = readData(kind, parseRecord(text));
    if (text !== undefined && data === undefined) this.report("damaged");
    return data;
  }

  /** Saves `data` at once, or removes the record if it is `undefined`. Never throws. */
  set<T>(kind: RecordKind<T>, id: string, data: T | undefined): void {
    const key = keyOf(kind, id);
    const text = this.text(key);
    const old = parseRecord(text);
    let replace = !this.held.has(key);
    if (text !== undefined && readData(kind, old) === undefined) replace = !!this.keep(key, text);
    else if (JSON.stringify(old?.data) === JSON.stringify(data)) return;
    // An edit is newer than what it replaces, even if that came from a computer with a fast clock.
    const savedAt = Math.max(Date.now(), (old?.savedAt ?? 0) + 1);
    const record = JSON.stringify({ version: kind.version, savedAt, data });
    this.setText(key, data === undefined ? undefined : record, replace);
  }

  ids(kind: { name: string }): string[] {
    const prefix = keyOf(kind, "");
    return this.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  }

  /** Hears every change, from this tab or another. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  keys(): string[] {
    const keys = new Set([...this.backing.keys(), ...this.unsaved.keys()]);
    return [...keys].filter((key) => this.text(key) !== undefined).sort();
  }

  text(key: string): string | undefined {
    return this.unsaved.has(key) ? this.unsaved.get(key) : this.backing.get(key);
  }

  /** Says whether the backing took the text. With `persist` false it is only held in memory. */
  setText(key: string, text: string | undefined, persist = true): boolean {
    let isTaken = false;
    this.writes.delete(key);
    try {
      if (persist) {
        const write = this.backing.set(key, text);
        if (write) this.follow(key, text, write);
        // What failed once counts as unsaved until a write of it is finished.
        isTaken = !(write && this.unsaved.has(key));
        this.held.delete(key);
      } else this.held.add(key);
    } catch {
      // It stays in `unsaved`.
    }
    this.conclude(key, text, isTaken);
    return isTaken;
  }

  /** Sets aside a copy of a record that is about to be replaced. Gives its key, if it is safe. */
  keep(key: string, text: string): string | undefined {
    const savedAt = Date.now();
    const copy = `${KEPT}/${savedAt}-${Math.random().toString(36).slice(2, 8)}`;
    const data: Kept = { key, text };
    return this.setText(copy, JSON.stringify({ version: 1, savedAt, data })) ? copy : undefined;
  }

  /** Waits for the writes under way. Says whether everything is saved. */
  async finishWrites(): Promise<boolean> {
    await Promise.all(this.writes.values());
    return this.unsaved.size === 0;
  }

  /** Tries the unsaved changes again, oldest first. Says whether all are saved now. */
  async retry(): Promise<boolean> {
    for (const key of this.unsaved.keys()) {
      this.setText(key, this.text(key));
      await this.finishWrites();
      if (this.unsaved.has(key)) return false;
    }
    return true;
  }

  /** Takes note of a change that was made elsewhere. With no key, any record may have changed. */
  hearChange(key?: string): void {
    // Otherwise this tab would go on showing its older text, and in the end save it over the newer.
    for (const [own, text] of this.unsaved) {
      if (text && savedAtOf(this.backing.get(own)) > savedAtOf(text)) {
        this.unsaved.delete(own);
        this.keep(own, text);
      }
    }
    this.notify(key);
  }

  private follow(key: string, text: string | undefined, write: Promise<void>): void {
    const finish = (isSaved: boolean) => () => {
      const isNews = isSaved === this.unsaved.has(key);
      if (isNews && this.writes.get(key) === finished) this.conclude(key, text, isSaved);
    };
    const finished = write.then(finish(true), finish(false));
    this.writes.set(key, finished);
  }

  private conclude(key: string, text: string | undefined, isSaved: boolean): void {
    if (isSaved) this.unsaved.delete(key);
    else {
      this.unsaved.set(key, text);
      this.report("cannot-save");
    }
    this.notify(key, true);
  }

  private notify(key?: string, isOwn?: boolean): void {
    for (const listener of [...this.listeners]) listener(key, isOwn);
  }
}
