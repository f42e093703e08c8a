import type { Backing } from "./backing.ts";
import { keyOf, parseRecord, readData, type RecordKind } from "./record.ts";

export type Trouble = "cannot-save" | "damaged";

/** Holds the text of a record that something else had to replace, so that nothing is lost. */
export interface Kept {
  key: string;
  text: string;
}

export const KEPT = "kept";

/** Saved work, one record a key, so that two tabs never write over each other's other records. */
export class Store {
  /** Changes that the backing refused. They last as long as the page, and are exported. */
  readonly unsaved = new Map<string, string | undefined>();
  /** Keys whose stored text must stay, because no safe copy of it could be made. */
  private readonly held = new Set<string>();
  private readonly listeners = new Set<(key?: string) => void>();
  private readonly backing: Backing;
  private readonly report: (trouble: Trouble) => void;

  constructor(backing: Backing, report: (trouble: Trouble) => void = () => undefined) {
    this.backing = backing;
    this.report = report;
    backing.watch?.((key) => this.notify(key));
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
    if (text !== undefined && readData(kind, old) === undefined) replace = this.keep(key, text);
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

  /** Hears every change, from this tab or another. With no key, any record may have changed. */
  subscribe(listener: (key?: string) => void): () => void {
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

  /** Says whether the text reached the backing. With `persist` false it is only held in memory. */
  setText(key: string, text: string | undefined, persist = true): boolean {
    this.unsaved.set(key, text);
    try {
      if (persist) {
        this.backing.set(key, text);
        this.unsaved.delete(key);
        this.held.delete(key);
      } else this.held.add(key);
    } catch {
      // It stays in `unsaved`.
    }
    const saved = !this.unsaved.has(key);
    if (!saved) this.report("cannot-save");
    this.notify(key);
    return saved;
  }

  /** Sets aside a copy of a record that is about to be replaced. Says whether the copy is safe. */
  keep(key: string, text: string): boolean {
    const savedAt = Date.now();
    const id = `${savedAt}-${Math.random().toString(36).slice(2, 8)}`;
    const data: Kept = { key, text };
    return this.setText(`${KEPT}/${id}`, JSON.stringify({ version: 1, savedAt, data }));
  }

  /** Tries the unsaved changes again, oldest first. Says whether all are saved now. */
  retry(): boolean {
    return [...this.unsaved].every(([key, text]) => this.setText(key, text));
  }

  private notify(key?: string): void {
    for (const listener of [...this.listeners]) listener(key);
  }
}
